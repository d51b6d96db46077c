package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import java.util.List;
import java.util.Set;

/** The program's own exceptions that its clients' error decoders make of a failed request. */
final class DecodedFailures {
  private DecodedFailures() {}

  /** Adds the ways in which a decoder throws or gives that exception, after a failure. */
  static void add(String type, State failed, Failures failures, Machine machine, Invoker invoker) {
    State before = machine.state();
    Clue makers = new Clue(Set.of(Types.simpleName(type)), Set.of(type), Set.of());
    Catcher gatherer =
        (exception, state) -> {
          if (Handlers.isOwn(machine, exception)) {
            failures.catches(exception, state);
          }
          return true;
        };
    for (MethodDef decoder : machine.codebase().program().search(List.of(makers))) {
      if (decodes(decoder, machine)) {
        machine.setState(failed.with(Outcome.FAILED));
        machine.under(
            gatherer,
            () -> {
              Value given = invoker.run(decoder, null, List.of());
              machine.raise(given, machine.state());
              return given;
            });
      }
    }
    machine.setState(before);
  }

  private static boolean decodes(MethodDef method, Machine machine) {
    Codebase codebase = machine.codebase();
    return machine.hasRole(method.owner().name(), Role.ERROR_DECODER)
        || codebase.annotations().hasMember(method.owner(), Role.ERROR_DECODER)
        || (codebase.setsUp(method)
            && method.instructions().stream()
                .anyMatch(
                    it ->
                        it instanceof Instruction.Call call
                            && codebase.mayBeAbout(call, method.owner()).stream()
                                .anyMatch(
                                    entry ->
                                        entry.choice(Attribute.DOES, Operation.NOTHING)
                                            == Operation.ON_STATUS)));
  }
}
