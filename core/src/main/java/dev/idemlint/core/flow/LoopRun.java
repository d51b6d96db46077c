package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.graph.FlowGraph;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One execution of a loop: its counters, and the evidence of why it goes round. */
final class LoopRun {
  private final Machine machine;
  private final FlowGraph.Loop loop;
  private final Scope scope;
  private final Map<Integer, Value> starts = new TreeMap<>();

  LoopRun(Machine machine, FlowGraph.Loop loop, @Nullable Value[] locals) {
    this.machine = machine;
    this.loop = loop;
    this.scope = new Repeater(machine).open(Scope.Form.LOOP, "the loop");
    scope.setBody(machine.frame().method());
    for (int variable : loop.counters().keySet()) {
      Value start = locals[variable];
      if (start != null && !start.type().equals(Types.STRING)) {
        starts.put(variable, start);
      }
    }
  }

  FlowGraph.Loop loop() {
    return loop;
  }

  /** Enters a pass. The second stands for all later ones, so its counters have a first value. */
  void begin(int number, @Nullable Value[] locals) {
    machine.setPass(new Pass(scope, number));
    for (Map.Entry<Integer, Value> start : starts.entrySet()) {
      long step = Objects.requireNonNull(loop.counters().get(start.getKey()));
      Long first = Constant.number(start.getValue());
      Node counter = machine.node(Origin.COUNTER, "int", "", List.of(start.getValue()));
      counter.setDetail(
          new Progression(scope, first == null || number == 1 ? null : first + step, step));
      locals[start.getKey()] = counter;
    }
  }

  State outside(State inside) {
    return inside.with(inside.outcome().replace(Outcome.UNSENT, scope.opening().outcome()));
  }

  void wentRound(State state) {
    Outcome outcome = state.outcome();
    if (!outcome.mayBe(Outcome.RETURNED)
        && !outcome.equals(Outcome.UNSENT)
        && !(outcome.isBeforeSend() && outcome.mayBe(Outcome.UNSENT))) {
      scope.add(Scope.Trait.LEAVES_ON_SUCCESS);
    }
    if (outcome.isUnpaid()) {
      scope.add(Scope.Trait.ONLY_AFTER_UNPAID);
    }
  }

  /** A flag that is set once a send has returned, and then ends the loop, stands for success. */
  void tested(Value condition, Exit.Branch branch) {
    boolean endsOnTrue = !loop.members().get(branch.whenTrue());
    if (endsOnTrue == !loop.members().get(branch.whenFalse())) {
      return;
    }
    boolean succeeds = false;
    boolean goesOnPaid = false;
    boolean goesOnUnpaid = false;
    for (Value option : condition.options()) {
      Moment set = option instanceof Constant flag ? flag.birth() : null;
      if (set != null && set.isIn(scope) && ((Constant) option).isTrue() == endsOnTrue) {
        succeeds |= set.outcome().equals(Outcome.RETURNED);
      } else if (set != null && set.isIn(scope)) {
        goesOnUnpaid |= set.outcome().isUnpaid();
        goesOnPaid |= !set.outcome().isUnpaid();
      } else {
        goesOnPaid |= !(option instanceof Constant flag) || flag.isTrue() != endsOnTrue;
      }
    }
    if (succeeds) {
      scope.add(Scope.Trait.TESTS_REPLY);
    }
    if (goesOnUnpaid && !goesOnPaid) {
      scope.add(Scope.Trait.ONLY_AFTER_UNPAID);
    }
  }

  /** Looks at the tests on a way out. */
  void left(State state) {
    boolean eitherWay =
        state.outcome().mayBe(Outcome.RETURNED) && state.outcome().mayBe(Outcome.FAILED);
    for (Facts.Fact fact : state.facts().since(scope.opening().facts())) {
      scope.tests().add(fact.subject());
      for (Value source : Sources.influencing(fact.subject())) {
        if (source instanceof Node node && node.isBornIn(scope)) {
          judge(node);
        } else if (eitherWay
            && source instanceof Choice
            && source.options().get(0) instanceof Node status
            && status.isSymbolic()) {
          scope.add(Scope.Trait.TESTS_REPLY);
        }
      }
    }
  }

  private void judge(Node node) {
    boolean result =
        node.origin() == Origin.OBJECT && node.birth().outcome().equals(Outcome.RETURNED);
    if (node.is(Node.Flag.REPLY) || result) {
      scope.add(Scope.Trait.TESTS_REPLY);
    }
    if ((node.origin() == Origin.COUNTER && Progression.belongsTo(node, scope))
        || (node.origin() == Origin.FRESH && Freshness.sourceOf(node) == FreshSource.COUNTER)) {
      scope.add(Scope.Trait.COUNTS);
    }
  }
}
