package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What can throw the checked exceptions that a handler names. A handler of {@code
 * InterruptedException} says nothing of a payment whose client never throws one.
 */
final class CheckedFailures {
  /** Methods do not show what they declare, so their code is read, this many calls deep. */
  private static final int MOST_HELPERS = 2;

  private final Machine machine;
  private final List<Entry> entries = new ArrayList<>();

  /** Is empty unless the catalogue knows the sources of each of the handler's types. */
  CheckedFailures(Machine machine, Handler handler) {
    this.machine = machine;
    for (String type : handler.types()) {
      int known = entries.size();
      for (Entry entry : machine.catalogue().aboutType(type)) {
        if (entry.kind() == Kind.THROWN) {
          entries.add(entry);
        }
      }
      if (entries.size() == known) {
        entries.clear();
        return;
      }
    }
  }

  boolean areListed() {
    return !entries.isEmpty();
  }

  /** Whether a library's failure in that state is none of them, or none that follows a payment. */
  boolean exclude(State failed) {
    // What follows a payment may be a request of any other client.
    boolean ofLaterRequest =
        failed.outcome().mayBe(Outcome.FAILED_LATER)
            && entries.stream().anyMatch(entry -> entry.has(Attribute.REQUESTS_BUT));
    return areListed()
        && !ofLaterRequest
        && (failed.outcome().isBeforeSend()
            || IntStream.of(failed.history().last().toArray())
                .noneMatch(number -> comeFrom(machine.effects().sends().get(number).request())));
  }

  private boolean comeFrom(Request request) {
    boolean sdk = request.channel() == Request.Channel.SDK;
    String vendor = sdk ? request.payment().vendor().name() : "";
    return (sdk && request.payment().entry() == null)
        || entries.stream()
            .anyMatch(
                entry ->
                    entry.has(Attribute.REQUESTS_BUT)
                        && !entry.texts(Attribute.REQUESTS_BUT).contains(vendor));
  }

  /**
   * Whether the call may throw one of them after all the payments that it makes.
   *
   * @param pays whether it makes any. Only the sending itself is then known to be late enough.
   */
  boolean comeFrom(Instruction.Call call, boolean pays) {
    return comeFrom(call, machine.code().method().owner(), pays, MOST_HELPERS);
  }

  private boolean comeFrom(Instruction.Call call, ClassDef from, boolean pays, int depth) {
    if (isListed(call, from)) {
      return !pays
          || machine.codebase().mayBeAbout(call, from).stream()
              .anyMatch(entry -> entry.kind() == Kind.SEND);
    }
    List<MethodDef> helpers =
        depth == 0 ? List.of() : machine.codebase().hierarchy().overrides().targets(call, from);
    Body body = helpers.size() == 1 ? helpers.get(0).body() : null;
    return body != null
        && body.blocks().stream()
            .filter(block -> block.handlers().stream().noneMatch(this::mayTakeThem))
            .flatMap(block -> block.instructions().stream())
            .anyMatch(
                it ->
                    it instanceof Instruction.Call inner
                        && comeFrom(inner, helpers.get(0).owner(), pays, depth - 1));
  }

  private boolean mayTakeThem(Handler inner) {
    return inner.types().stream()
        .anyMatch(
            type ->
                Handlers.CATCH_ALL.contains(type)
                    || machine.catalogue().aboutType(type).stream().anyMatch(entries::contains));
  }

  private boolean isListed(Instruction.Call call, ClassDef from) {
    Set<String> owners = machine.codebase().hierarchy().names(call.method().owner(), from);
    return entries.stream()
        .flatMap(entry -> entry.texts(Attribute.BY).stream())
        .anyMatch(text -> MethodPattern.parse(text).matches(owners, call.method().name()));
  }
}
