package dev.idemlint.core.reach;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Overrides;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The calls of one method, for a fix that must account for each of them.
 *
 * @param complete false if a call of that name has a receiver of no known type
 */
public record Callers(List<Call> calls, boolean complete) {
  /** A call, and the method or lambda that it stands in. */
  public record Call(MethodDef caller, Place place) {}

  public static Callers of(MethodDef method, Codebase codebase) {
    if (method.is(Modifier.LAMBDA)) {
      return new Callers(List.of(), false);
    }
    Overrides overrides = codebase.hierarchy().overrides();
    Set<String> types =
        overrides.overridden(method).stream()
            .map(it -> it.owner().name())
            .collect(Collectors.toSet());
    List<Call> calls = new ArrayList<>();
    boolean complete = true;
    for (MethodDef user :
        codebase.program().search(List.of(new Clue(Set.of(method.name()), types, Set.of())))) {
      for (Nest.Member member : new Nest(codebase, user).members()) {
        for (Instruction instruction : member.code()) {
          if (instruction instanceof Instruction.Call call
              && call.method().name().equals(method.name())) {
            Overrides.Dispatch named = overrides.named(call.method(), member.method().owner());
            if (named != null && overrides.canRun(named.type(), named.declared(), method)) {
              calls.add(new Call(member.method(), call.place()));
            }
            complete &= !call.method().owner().equals(Types.UNKNOWN);
          }
        }
      }
    }
    return new Callers(calls, complete);
  }
}
