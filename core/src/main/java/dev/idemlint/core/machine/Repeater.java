package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.program.RetryPolicy;
import java.util.List;
import java.util.function.Supplier;

/** Runs a body inside a scope. */
public final class Repeater {
  private final Machine machine;

  Repeater(Machine machine) {
    this.machine = machine;
  }

  public Scope open(Scope.Form form, String name) {
    return new Scope(form, name, machine.place(), machine.now());
  }

  /** Runs one pass. Outside it, a path that sent nothing has the outcome that it had before. */
  public Value pass(Scope scope, int number, Supplier<Value> body) {
    Pass outer = machine.pass();
    Outcome before = machine.state().outcome();
    machine.setPass(new Pass(scope, number));
    // Any other scope has one pass, in which it matters what failure came before it.
    boolean hasPasses = scope.form() == Scope.Form.RETRY || scope.form() == Scope.Form.LOOP;
    machine.setState(machine.state().with(hasPasses ? Outcome.UNSENT : before));
    Value result = body.get();
    scope.addIf(
        scope.form() == Scope.Form.LISTENER
            && machine.state().reachable()
            && machine.state().outcome().mayBe(Outcome.FAILED),
        Scope.Trait.HANDLES_FAILURE);
    machine.setState(
        machine.state().with(machine.state().outcome().replace(Outcome.UNSENT, before)));
    machine.setPass(outer);
    return result;
  }

  /** Runs the body, and if it sent anything, again from where it may have failed. */
  public Value retry(Scope scope, RetryTests tests, Invoker invoker, Supplier<Value> body) {
    RetryPolicy policy = scope.policy();
    Failures failures = new Failures(machine);
    int activity = machine.activity();
    Value first = machine.under(failures, () -> pass(scope, 1, body));
    if (machine.activity() == activity || !canRepeat()) {
      return first;
    }
    State done = machine.state();
    State failed = failures.state();
    boolean unpaid =
        policy != null
            && !policy.onlyAfterUnpaid()
            && new RepeatedOutcomes(machine, invoker, policy, tests)
                .showNothingPaid(scope, failures, first);
    scope.addIf(unpaid, Scope.Trait.ONLY_AFTER_UNPAID);
    // A request that follows the payment can fail in the same way.
    if (unpaid || (policy != null && policy.onlyAfterUnpaid() && !policy.onlyAfterDecline())) {
      machine.skipped().requireAll(point -> point.isIn(scope));
    }
    scope.addIf(
        !unpaid
            && failed != null
            && failed.outcome().mayBe(Outcome.FAILED_LATER)
            && !(policy != null && policy.onlyAfterDecline()),
        Scope.Trait.AFTER_LATER_FAILURE);
    machine.setState(
        failed != null && !failed.outcome().isBeforeSend() ? failed : machine.join(failed, done));
    Value second = pass(scope, 2, body);
    // Go on from the first attempt's state: joining both would double the options of later values.
    if (done.reachable()) {
      machine.setState(done);
    }
    return done.reachable() ? first : second;
  }

  /**
   * In another scope's second pass one is enough: the first has shown what the inner one repeats.
   */
  public boolean canRepeat() {
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.number() == 2) {
        return false;
      }
    }
    return true;
  }

  /** Makes what a loop draws for one pass. */
  public Node item(Scope loop, Origin origin, String type, List<Value> from) {
    loop.addIf(origin == Origin.ITEM, Scope.Trait.DRAWS_ITEMS);
    return Node.of(origin, type)
        .parts(from)
        .detail(new Detail.Progression(loop, null, 0))
        .at(machine.now());
  }
}
