package dev.idemlint.core.engine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Detail;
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
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.SkippedCalls;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.rules.Fault;
import dev.idemlint.core.summary.Exporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What an analysis must have entered, for its summary to be as deep as asked and for its findings
 * to be sure.
 */
final class Needs {
  private Needs() {}

  static void ofDepth(Machine machine, List<Exporter.Exit> exits) {
    machine.skipped().end();
    ofSends(machine);
    Depth depth = machine.context().depth();
    for (Exporter.Exit exit : exits) {
      machine.setState(exit.state());
      Value result = exit.value();
      if (depth.covers(Depth.VALUES) && exit.returns() && result != null) {
        ofResult(result, machine);
      }
      if (depth.covers(Depth.WRITES)) {
        exit.state().heap().forEachExternal((node, slots) -> ofWrites(slots, machine));
      }
    }
    if (depth.covers(Depth.WRITES)) {
      // What its callees do to other singletons is asked for only when a key depends on one.
      List.copyOf(machine.skipped().touched()).stream()
          .filter(node -> node.digest().fromInput() || isOwnState(node, machine))
          .forEach(machine.skipped()::requireChanges);
    }
  }

  private static void ofSends(Machine machine) {
    for (Send send : machine.effects().sends()) {
      machine.examineTests(send.point().facts());
      boolean repeated =
          send.point().pass() != null || machine.context().mode() == Context.Mode.REPEATED;
      // A helper in a failure's handler may raise a stored counter that is in the key, or release a
      // claim.
      if (repeated && (hasCounterInKey(send, machine) || followsClaim(send))) {
        machine.skipped().requireAll(point -> point.outcome().isUndecided());
      }
    }
    requireComparedRequests(machine);
  }

  /** What an initialiser leaves is frozen, so no caller can ask for more of it later. */
  private static boolean isFinal(Machine machine) {
    return machine.context().mode().isSetUp() && machine.context().depth().covers(Depth.WRITES);
  }

  private static void ofResult(Value result, Machine machine) {
    require(isFinal(machine) ? machine.contents().snapshot(result) : result, machine);
    for (Value option : result.options()) {
      // A flag says what held where it was set.
      if (option instanceof Constant flag && flag.setAt() != null) {
        machine.demands().requireTests(flag.setAt().facts(), Facts.NONE);
      }
    }
  }

  private static void ofWrites(Map<Slot, Value> slots, Machine machine) {
    machine.demands().requireItself(slots.getOrDefault(Slot.CHANGED_BY, Constant.NULL));
    if (isFinal(machine)) {
      slots.values().forEach(value -> require(machine.contents().snapshot(value), machine));
    }
  }

  /** A request is compared with one that it follows, and with a key that may be only its amount. */
  private static void requireComparedRequests(Machine machine) {
    List<Send> sends = machine.effects().sends();
    for (Send send : sends) {
      List<Send> compared = new ArrayList<>();
      for (int number : send.before().last().toArray()) {
        Send earlier = sends.get(number);
        if (earlier.isLike(send)
            && earlier.point().trail().route() != send.point().trail().route()) {
          compared.add(earlier);
        }
      }
      if (!compared.isEmpty()
          || send.request().keys().stream().anyMatch(key -> mayBeAmount(key, machine))) {
        compared.add(send);
      }
      compared.forEach(it -> machine.demands().require(it.request().content(), Demand.FRESHNESS));
    }
  }

  private static boolean mayBeAmount(Node key, Machine machine) {
    List<Node> sources =
        Lineage.computing(key).stream()
            .filter(it -> it instanceof Node node && !node.origin().isTransparent())
            .map(Node.class::cast)
            .toList();
    return !key.mayBeFresh()
        && !sources.isEmpty()
        && sources.stream()
            .allMatch(
                source ->
                    Types.isNumber(source.type())
                        || machine.catalogue().vocabulary().isAmount(source.label())
                        || machine.catalogue().vocabulary().isCurrency(source.label()));
  }

  private static boolean followsClaim(Send send) {
    return send.point().facts().all().stream()
        .anyMatch(fact -> fact.subject().isInfluencedBy(Mark.CLAIM));
  }

  private static boolean hasCounterInKey(Send send, Machine machine) {
    return send.request().keys().stream()
        .flatMap(key -> Lineage.computing(key).stream())
        .anyMatch(
            it ->
                it instanceof Node node
                    && node.isProperty()
                    && Types.isNumber(node.type())
                    && !isIdentifier(node, machine));
  }

  private static boolean isIdentifier(Node property, Machine machine) {
    return property.detail() instanceof Detail.Property it
        && it.field() != null
        && machine.codebase().fieldWrites().isFixed(it.field())
        && machine.codebase().annotations().classHas(it.field().owner(), Role.ENTITY);
  }

  private static boolean isOwnState(Node node, Machine machine) {
    ClassDef owner = machine.code().method().owner();
    return node.type().equals(owner.name())
        || node == machine.surroundings().globals().statics(owner.name());
  }

  private static void require(Value value, Machine machine) {
    machine.demands().requireHere(value);
    requireGuards(value, machine.demands());
  }

  private static void requireGuards(Value value, Demands demands) {
    Lineage.computing(value, Origin.FRESH)
        .forEach(fresh -> demands.requireTests(fresh.createdAt().facts(), Facts.NONE));
  }

  private static boolean namesOwnException(RetryPolicy policy, Machine machine) {
    return policy.retryOn().stream().anyMatch(type -> machine.classOf(type) != null)
        && policy.retryOn().stream()
            .allMatch(
                type -> machine.classOf(type) != null || machine.hasRole(type, Role.NOTHING_PAID));
  }

  /** A finding stands only once no call that was left out could show it to be wrong. */
  static void toConfirm(Machine machine, Fault fault) {
    SkippedCalls skipped = machine.skipped();
    Demands demands = machine.demands();
    Scope scope = fault.scope();
    Node cause = fault.cause();
    if (fault.unlessStored()) {
      int sent = fault.send().point().time();
      skipped.requireAll(
          point -> point.isIn(scope) && (point.time() <= sent || point.outcome().isUndecided()));
    }
    // Any helper may throw the program's own exception, and only where nothing was paid.
    RetryPolicy policy = scope.policy();
    if (policy != null && namesOwnException(policy, machine)) {
      skipped.requireAll(point -> point.isIn(scope));
    }
    demands.startConfirming();
    fault.send().request().keys().forEach(demands::require);
    demands.require(fault.send().request().url());
    demands.require(fault.send().request().content(), Demand.FRESHNESS);
    demands.requireTests(fault.send().point().facts(), scope.opening().facts());
    // A helper such as `isRetryable(e)` may let a loop go round only when nothing was paid.
    scope.tests().forEach(demands::requireItself);
    if (cause != null) {
      demands.requireTests(cause.createdAt().facts(), scope.opening().facts());
      cause.parts().forEach(demands::requireItself);
    }
  }
}
