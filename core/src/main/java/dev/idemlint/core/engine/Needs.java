package dev.idemlint.core.engine;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.SkippedCalls;
import dev.idemlint.core.rules.Fault;
import dev.idemlint.core.summary.Exporter;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * What an analysis must have entered, for its summary to be as deep as asked and for its findings
 * to be sure.
 */
final class Needs {
  private Needs() {}

  static void ofDepth(Machine machine, List<Exporter.Exit> exits) {
    Depth depth = machine.context().depth();
    SkippedCalls skipped = machine.skipped(); skipped.end();
// A helper in a failure's handler may raise a stored counter that is in the key, or release a
    // claim.
    if (machine.effects().sends().stream()
        .anyMatch(
            send -> send.point().pass() != null && (hasCounterInKey(send) || followsClaim(send)))) {
      skipped.requireAll(point -> point.outcome().isUndecided());
    }
    for (Send send : machine.effects().sends()) {
      machine.examineTests(send.point().facts());
      
    }
    requireComparedRequests(machine);
    if (!depth.covers(Depth.VALUES)) {
      return;
    }
    boolean setsUp = machine.context().mode().isSetUp() && depth.covers(Depth.WRITES);
    for (Exporter.Exit exit : exits) {
      Value result = exit.value();
      machine.setState(exit.state());
      if (exit.returns() && result != null) {
        // What an object holds is worked out only once a caller turns out to need it.
        require(setsUp ? machine.contents().snapshot(result) : result, machine);
        // A flag says what held where it was set.
        result
            .options()
            .forEach(
                option ->
                    skipped.requireTests(
                        option instanceof Constant flag && flag.setAt() != null
                            ? flag.setAt().facts()
                            : Facts.NONE,
                        Facts.NONE));
      }
      if (depth.covers(Depth.WRITES)) {
        exit.state().heap().forEachExternal((node, slots) -> skipped.requireItself(slots.getOrDefault(Slot.CHANGED_BY, Constant.NULL)));
      }
      if (setsUp) {
        exit.state()
            .heap()
            .forEachExternal(
                (node, slots) ->
                    slots
                        .values()
                        .forEach(value -> require(machine.contents().snapshot(value), machine)));
      }
    }
    if (depth.covers(Depth.WRITES)) {
      // What its callees do to other singletons is asked for only when a key depends on one.
      List.copyOf(skipped.touched()).stream()
          .filter(node -> node.digest().fromInput() || isOwnState(node, machine))
          .forEach(skipped::requireChanges);
    }
  }

  /** A request is compared with one that it follows, and with a key that may be only its amount. */
  private static void requireComparedRequests(Machine machine) {
    List<Send> sends = machine.effects().sends();
    for (Send send : sends) {
      List<Send> compared = new ArrayList<>();
      for (int number : send.before().last().toArray()) {
        Send earlier = sends.get(number);
        if (earlier.isLike(send) && earlier.point().trail().route() != send.point().trail().route()) {
          compared.add(earlier);
        }
      }
      if (!compared.isEmpty() || send.request().keys().stream().anyMatch(key -> mayBeAmount(key, machine))) {
        compared.add(send);
      }
      compared.forEach(it -> machine.skipped().require(it.request().content(), Demand.FRESHNESS));
    }
  }

  private static boolean mayBeAmount(Node key, Machine machine) {
    List<Node> sources = Lineage.computing(key).stream()
        .filter(it -> it instanceof Node node && !node.origin().isTransparent()).map(Node.class::cast).toList();
    return !key.mayBeFresh() && !sources.isEmpty() && sources.stream().allMatch(source ->
        (!source.type().equals(Types.STRING) && !Types.isMutable(source.type()) && !source.type().equals(UUID.class.getName())) || machine.catalogue().vocabulary().isAmount(source.label()) || machine.catalogue().vocabulary().isCurrency(source.label()));
  }

  private static boolean followsClaim(Send send) {
    return send.point().facts().all().stream()
        .anyMatch(fact -> Lineage.anyInfluence(fact.subject(), node -> node.is(Mark.CLAIM)));
  }

  private static boolean hasCounterInKey(Send send) {
    return send.request().keys().stream()
        .flatMap(key -> Lineage.computing(key).stream())
        .anyMatch(
            it ->
                it instanceof Node node
                    && node.isProperty()
                    && (node.type().equals("int") || node.type().equals(Integer.class.getName())));
  }

  private static boolean isOwnState(Node node, Machine machine) {
    ClassDef owner = machine.code().method().owner();
    return node.type().equals(owner.name())
        || node == machine.surroundings().globals().statics(owner.name());
  }

  private static void require(Value value, Machine machine) {
    machine.skipped().requireHere(value);
    requireGuards(value, machine.skipped());
  }

  private static void requireGuards(Value value, SkippedCalls skipped) {
    Lineage.computing(value, Origin.FRESH)
        .forEach(fresh -> skipped.requireTests(fresh.createdAt().facts(), Facts.NONE));
  }

  /** A finding stands only once no call that was left out could show it to be wrong. */
  static void toConfirm(Machine machine, Fault fault) {
    SkippedCalls skipped = machine.skipped();
    Scope scope = fault.scope();
    Node cause = fault.cause();
    if (fault.unlessStored()) {
      int sent = fault.send().point().time();
      skipped.requireAll(
          point -> point.isIn(scope) && (point.time() <= sent || point.outcome().isUndecided()));
    }
    skipped.startConfirming();
    fault.send().request().keys().forEach(skipped::require);
    skipped.require(fault.send().request().url());
skipped.require(fault.send().request().content(), Demand.FRESHNESS);
    skipped.requireTests(fault.send().point().facts(), scope.opening().facts());
    // A helper such as `isRetryable(e)` may let a loop go round only when nothing was paid.
    scope.tests().forEach(skipped::requireItself);
    if (cause != null) {
      skipped.requireTests(cause.createdAt().facts(), scope.opening().facts());
      cause.parts().forEach(skipped::requireItself);
    }
  }
}
