package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Catcher;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.UndecidedFailures;
import dev.idemlint.core.models.Transactions;
import dev.idemlint.core.program.FlowGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Executes one method's blocks, each once, and each loop's twice where that can show something. */
final class Activation implements Catcher {
  /** The variables and the state with which a block is reached. */
  private static final class Arrival {
    final @Nullable Value[] locals;
    final State state;
    final @Nullable Transaction byHand;

    Arrival(@Nullable Value[] locals, State state, @Nullable Transaction byHand) {
      this.locals = locals;
      this.state = state;
      this.byHand = byHand;
    }
  }

  private final Machine machine;
  private final Instructions instructions;
  private final Transactions transactions;
  private final Body body;
  private final FlowGraph graph;
  private final @Nullable Arrival[] pending;

  /** For a handler that no send or throw reaches, the state at some other call. */
  private final @Nullable Arrival[] otherwise;

  /** The handlers whose types a payment in their {@code try} cannot throw. */
  private final BitSet passedBy = new BitSet();

  /** The handlers whose {@code try} holds a send, or follows one. */
  private final BitSet afterSend = new BitSet();

  private final Deque<LoopRun> loops = new ArrayDeque<>();
  private Block block;
  private @Nullable Value[] locals;
  private @Nullable Value result;
  private State returned;
  private int pruned;

  /** How often a handler has taken an own exception from before any send, and anything else. */
  private int ownCatches;

  private int otherCatches;

  Activation(Machine machine, Interpreter interpreter, Body body, List<Value> arguments) {
    this.machine = machine;
    this.instructions = new Instructions(machine, interpreter);
    this.transactions = interpreter.library().transactions();
    this.body = body;
    this.graph = machine.codebase().graph(body);
    this.pending = new Arrival[body.blocks().size()];
    this.otherwise = new Arrival[body.blocks().size()];
    this.block = body.blocks().get(0);
    this.locals = arguments.toArray(new Value[Math.max(body.variables(), arguments.size())]);
    this.returned = machine.state().unreachable();
    // A lambda's first captured value is `this`, if it uses it.
    if (!arguments.isEmpty()
        && (!machine.code().method().is(Modifier.STATIC)
            || (machine.code().method().is(Modifier.LAMBDA)
                && arguments.get(0).type().equals(machine.code().method().owner().name())))) {
      interpreter.calls().setSelf(arguments.get(0));
    }
  }

  Value run() {
    pending[0] = new Arrival(locals, machine.state(), null);
    machine.under(
        this,
        () -> {
          runAll(graph.order(), null);
          return Constant.NULL;
        });
    machine.setState(returned);
    return result != null ? result : Constant.NULL;
  }

  private void runAll(List<Integer> blocks, FlowGraph.@Nullable Loop current) {
    for (int number : blocks) {
      Arrival start = pending[number] != null ? pending[number] : otherwise[number];
      otherCatches += pending[number] == null && start != null ? 1 : 0;
      pending[number] = null;
      otherwise[number] = null;
      passedBy.clear(number);
      FlowGraph.Loop loop = graph.loopAt(number);
      if (start != null && loop != null && (current == null || current.head() != number)) {
        runLoop(loop, start);
      } else if (start != null) {
        runBlock(number, start);
      }
    }
  }

  private void runLoop(FlowGraph.Loop loop, Arrival entry) {
    machine.setState(entry.state);
    machine.moveTo(body.blocks().get(loop.head()).place());
    LoopRun run = new LoopRun(machine, loop, entry.locals);
    int activity = machine.activity();
    int prunedBefore = pruned;
    int ownBefore = ownCatches;
    int othersBefore = otherCatches;
    int start = machine.now().time();
    int sends = machine.effects().sends().size();
    Arrival back = runPass(run, 1, entry);
    if (back != null) {
      Outcome round = back.state.outcome();
      if (round.isBeforeSend()
          && round.mayBe(Outcome.INTERRUPTED)
          && machine.effects().sends().size() > sends) {
        // Only the helpers show whether the handler's exception is thrown before the payment or
        // after it.
        machine.skipped().requireAll(point -> point.time() >= start);
        round = ownCatches > ownBefore && otherCatches == othersBefore ? Outcome.UNSENT : round;
      }
      run.wentRound(back.state.with(round));
      boolean worthIt = machine.activity() != activity || pruned != prunedBefore;
      Arrival again = worthIt && machine.repeater().canRepeat() ? runPass(run, 2, back) : back;
      // What the last pass has changed is there when the loop ends.
      if (again != null && loop.firstExit() >= 0) {
        transactions.setByHand(again.byHand);
        flow(loop.firstExit(), again.locals, run.outside(again.state));
      }
    }
  }

  private @Nullable Arrival runPass(LoopRun run, int number, Arrival start) {
    FlowGraph.Loop loop = run.loop();
    Pass outer = machine.pass();
    @Nullable Value[] counted = start.locals.clone();
    machine.moveTo(body.blocks().get(loop.head()).place());
    machine.setState(start.state.with(Outcome.UNSENT));
    run.begin(number, counted);
    pending[loop.head()] = new Arrival(counted, machine.state(), start.byHand);
    loops.push(run);
    runAll(loop.blocks(), loop);
    loops.pop();
    machine.setPass(outer);
    Arrival back = pending[loop.head()];
    pending[loop.head()] = null;
    return back;
  }

  private void runBlock(int number, Arrival start) {
    block = body.blocks().get(number);
    locals = start.locals;
    machine.setState(start.state);
    transactions.setByHand(start.byHand);
    machine.moveTo(block.place());
    boolean mayThrow = !block.handlers().isEmpty();
    for (Instruction instruction : block.instructions()) {
      if (mayThrow && instruction instanceof Instruction.Call) {
        mayThrow = false;
        failAnyhow();
      }
      machine.advance(1);
      int sends = machine.effects().sends().size();
      instructions.execute(instruction, block, locals, transactions.byHand());
      if (!machine.state().reachable()) {
        return;
      }
      if (!block.handlers().isEmpty()) {
        failAfterSend(instruction, sends);
      }
      if (!loops.isEmpty()) {
        loops.peek().assigned(instruction.result());
      }
    }
    if (mayThrow) {
      failAnyhow();
    }
    if (isEarlyTranslation(number)) {
      machine.setState(machine.state().with(Outcome.UNSENT));
    }
    leave(block.exit());
  }

  /** Whether a handler of code that ends before any send throws the program's own exception. */
  private boolean isEarlyTranslation(int number) {
    return block.exit() instanceof Exit.Throw failure
        && machine.state().outcome().equals(Outcome.INTERRUPTED)
        && !afterSend.get(number)
        && Handlers.isOwn(machine, locals[failure.exception()])
        && body.blocks().stream()
            .flatMap(it -> it.handlers().stream())
            .anyMatch(handler -> handler.target() == number);
  }

  private void leave(Exit exit) {
    State state = machine.state();
    if (exit instanceof Exit.Goto jump) {
      flow(jump.target(), locals, state);
    } else if (exit instanceof Exit.Branch branch) {
      Value condition = instructions.read(locals, branch.condition());
      instructions.noteTest(condition);
      State whenTrue = machine.conditions().assume(condition, true);
      State whenFalse = machine.conditions().assume(condition, false);
      pruned += whenTrue.reachable() && whenFalse.reachable() ? 0 : 1;
      loops.forEach(loop -> loop.tested(condition, branch));
      Transaction open = transactions.byHand();
      transactions.enterBranch(whenTrue, open);
      flow(branch.whenTrue(), whenFalse.reachable() ? locals.clone() : locals, whenTrue);
      transactions.enterBranch(whenFalse, open);
      flow(branch.whenFalse(), locals, whenFalse);
    } else if (exit instanceof Exit.Return end) {
      State leaving = leavingLoops(-1, state);
      if (end.value() != Instruction.NONE) {
        result =
            machine
                .chosenPaths()
                .join(result, returned, instructions.read(locals, end.value()), leaving);
      }
      returned = machine.join(returned, leaving);
    } else if (exit instanceof Exit.Throw failure) {
      machine.throwOwn(instructions.read(locals, failure.exception()));
    }
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    List<String> earlier = new ArrayList<>(0);
    for (Handler handler : block.handlers()) {
      Handlers.Fit fit =
          isOnlyForTheCompiler(handler)
              ? Handlers.Fit.NEVER
              : Handlers.fit(machine, exception, handler.types());
      if (fit != Handlers.Fit.NEVER
          && (exception == null || fit == Handlers.Fit.MAYBE)
          && new FailureSources(machine, handler).exclude(exception, failed)) {
        passBy(handler, failed);
      } else if (fit != Handlers.Fit.NEVER) {
        // A wider handler also takes the failures of the calls that follow the payment.
        boolean narrow =
            !handler.types().isEmpty() && handler.types().stream().noneMatch(Types::isJdk);
        arrive(
            handler,
            exception,
            narrow ? UndecidedFailures.without(earlier, exception, failed, machine) : failed);
      }
      earlier.addAll(handler.types());
      if (fit == Handlers.Fit.SURELY) {
        return true;
      }
    }
    return false;
  }

  private boolean isOnlyForTheCompiler(Handler handler) {
    for (String type : handler.types()) {
      if (!machine.hasRole(type, Role.NEVER_THROWN)) {
        return false;
      }
    }
    return !handler.types().isEmpty();
  }

  private void arrive(Handler handler, @Nullable Value exception, State failed) {
    if (Handlers.isOwn(machine, exception) && failed.outcome().equals(Outcome.UNSENT)) {
      ownCatches++;
    } else if (!handler.types().isEmpty()) {
      otherCatches++;
    }
    State entered = Handlers.entering(machine, failed, handler.types());
    flow(handler.target(), catching(handler, exception), entered);
  }

  @Override
  public boolean names(Role role) {
    return block.handlers().stream()
        .flatMap(handler -> handler.types().stream())
        .anyMatch(type -> machine.hasRole(type, role));
  }

  /** What does reach the handler comes before the payment, and is no failure of it. */
  private void passBy(Handler handler, State failed) {
    Arrival earlier = otherwise[handler.target()];
    if (earlier != null && !failed.outcome().isBeforeSend()) {
      passedBy.set(handler.target());
      Outcome outcome = earlier.state.outcome().replace(Outcome.INTERRUPTED, Outcome.UNSENT);
      otherwise[handler.target()] =
          new Arrival(earlier.locals, earlier.state.with(outcome), earlier.byHand);
    }
  }

  /** Some handlers are reached after a payment only from the calls that throw their types. */
  private void failAfterSend(Instruction instruction, int earlierSends) {
    if (machine.state().outcome().isBeforeSend()
        || !(instruction instanceof Instruction.Call
            || instruction instanceof Instruction.Lambda)) {
      return;
    }
    List<Send> sends = machine.effects().sends();
    for (Handler handler : block.handlers()) {
      afterSend.set(handler.target());
      FailureSources sources = new FailureSources(machine, handler);
      if (sources.areListed()
          && sources.comeFrom(instruction, sends.subList(earlierSends, sends.size()))) {
        arrive(handler, null, machine.state());
      }
    }
  }

  private void failAnyhow() {
    for (Handler handler : block.handlers()) {
      if (pending[handler.target()] == null
          && !passedBy.get(handler.target())
          && !isOnlyForTheCompiler(handler)) {
        otherwise[handler.target()] =
            join(
                otherwise[handler.target()],
                catching(handler, null),
                Handlers.entering(machine, machine.state(), handler.types()));
      }
    }
  }

  private @Nullable Value[] catching(Handler handler, @Nullable Value exception) {
    @Nullable Value[] copy = locals.clone();
    String type = handler.types().size() == 1 ? handler.types().get(0) : Types.UNKNOWN;
    if (handler.variable() != Instruction.NONE) {
      copy[handler.variable()] = exception != null ? exception : Handlers.caught(machine, type);
    }
    return copy;
  }

  /** Takes the variables over; the caller must not use them again. */
  private void flow(int target, @Nullable Value[] values, State state) {
    if (state.reachable()) {
      pending[target] = join(pending[target], values, leavingLoops(target, state));
    }
  }

  private State leavingLoops(int target, State inside) {
    State state = inside;
    for (LoopRun loop : loops) {
      if (target < 0 || !loop.loop().members().get(target)) {
        loop.left(state);
        state = loop.outside(state);
      }
    }
    return state;
  }

  private Arrival join(@Nullable Arrival known, @Nullable Value[] values, State state) {
    if (known == null) {
      return new Arrival(values, state, transactions.byHand());
    }
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      if (value != null && value != known.locals[i]) {
        known.locals[i] = machine.chosenPaths().join(known.locals[i], known.state, value, state);
      }
    }
    return new Arrival(
        known.locals,
        machine.join(known.state, state),
        known.byHand == transactions.byHand() ? known.byHand : null);
  }
}
