package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a body inside a scope. */
public final class Repeater {
  private final Machine machine;

  public Repeater(Machine machine) {
    this.machine = machine;
  }

  public Scope open(Scope.Form form, String name) {
    return new Scope(form, name, machine.place(), machine.now());
  }

  /** Opens the scope of a method, or of a lambda in {@code member}, that has come round again. */
  public Scope openRecursion(MethodDef method, MethodDef member) {
    Scope scope =
        open(Scope.Form.RECURSION, "`" + member.name() + "`, which calls itself after a failure,");
    scope.setBody(method);
    if (machine.state().outcome().isUnpaid()) {
      scope.add(Scope.Trait.ONLY_AFTER_UNPAID);
    }
    return scope;
  }

  /** Runs one pass. Outside it, a path that sent nothing has the outcome that it had before. */
  public Value pass(Scope scope, int number, Supplier<Value> body) {
    Pass outer = machine.pass();
    Outcome before = machine.state().outcome();
    machine.setPass(new Pass(scope, number));
    // A fork repeats nothing by itself, so it matters what failure came before it.
    machine.setState(
        machine.state().with(scope.form() == Scope.Form.FORK ? before : Outcome.UNSENT));
    Value result = body.get();
    machine.setState(
        machine.state().with(machine.state().outcome().replace(Outcome.UNSENT, before)));
    machine.setPass(outer);
    return result;
  }

  /** Runs the body, and if it sent anything, again from where it may have failed. */
  public Value retry(Scope scope, Supplier<Value> body) {
    Failures failures = new Failures();
    int activity = machine.activity();
    machine.pushCatcher(failures);
    Value first = pass(scope, 1, body);
    machine.popCatcher();
    if (machine.activity() == activity || !canRepeat()) {
      return first;
    }
    State done = machine.state();
    boolean failsAfterSend = failures.state != null && !failures.state.outcome().isBeforeSend();
    machine.setState(
        failures.state != null && failsAfterSend
            ? failures.state
            : machine.join(failures.state, done));
    Value second = pass(scope, 2, body);
    // The first pass stands for all: going on from both would double every later choice.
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

  /** Notes what a retry's list of exceptions says about when it fires. */
  public void retriesOn(Scope scope, List<String> exceptions) {
    if (machine.allHaveRole(exceptions, Role.NOTHING_PAID)) {
      scope.add(Scope.Trait.ONLY_AFTER_UNPAID);
    }
    for (String exception : exceptions) {
      if (machine.hasRole(exception, Role.LOCK_CONFLICT)) {
        scope.add(Scope.Trait.RETRIES_LOCK_CONFLICT);
      }
    }
  }

  /** Makes what a loop draws for one pass. */
  public Node item(Scope loop, Origin origin, String type, List<Value> from) {
    Node item = machine.node(origin, type, "", from);
    item.setDetail(new Progression(loop, null, 0));
    if (origin == Origin.ITEM) {
      loop.add(Scope.Trait.DRAWS_ITEMS);
    }
    return item;
  }

  private final class Failures implements Catcher {
    private @Nullable State state;

    @Override
    public boolean catches(@Nullable Value exception, State failed) {
      state = machine.join(state, failed);
      return false;
    }
  }
}
