package dev.idemlint.core.flow;

import dev.idemlint.core.graph.FlowGraph;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Catcher;
import dev.idemlint.core.machine.Catches;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Executes one method's blocks, each once, and each loop's twice where that can show something. */
final class Activation implements Catcher {
  private static final class Point {
    final @Nullable Value[] locals;
    final State state;

    Point(@Nullable Value[] locals, State state) {
      this.locals = locals;
      this.state = state;
    }
  }

  private final Machine machine;
  private final Instructions instructions;
  private final Frame frame;
  private final Body body;
  private final FlowGraph graph;
  private final @Nullable Point[] pending;

  /** For a handler that no send or throw reaches, the state at some other call. */
  private final @Nullable Point[] otherwise;

  private final Deque<LoopRun> loops = new ArrayDeque<>();
  private Block block;
  private @Nullable Value[] locals;
  private @Nullable Value result;
  private State returned;
  private int pruned;

  Activation(Machine machine, Interpreter interpreter, Frame frame, Body body) {
    this.machine = machine;
    this.instructions = new Instructions(machine, interpreter, frame);
    this.frame = frame;
    this.body = body;
    this.graph = machine.codebase().graph(body);
    this.pending = new Point[body.blocks().size()];
    this.otherwise = new Point[body.blocks().size()];
    this.block = body.blocks().get(0);
    this.locals = new Value[Math.max(body.variables(), frame.arguments().size())];
    this.returned = machine.state().unreachable();
  }

  Value run() {
    for (int i = 0; i < frame.arguments().size(); i++) {
      locals[i] = frame.arguments().get(i);
    }
    pending[0] = new Point(locals, machine.state());
    machine.pushCatcher(this);
    runAll(graph.order(), null);
    machine.popCatcher();
    machine.setState(returned);
    return result != null ? result : Constant.NULL;
  }

  private void runAll(List<Integer> blocks, FlowGraph.@Nullable Loop current) {
    for (int number : blocks) {
      Point start = pending[number] != null ? pending[number] : otherwise[number];
      pending[number] = null;
      otherwise[number] = null;
      FlowGraph.Loop loop = graph.loopAt(number);
      if (start != null && loop != null && (current == null || current.head() != number)) {
        runLoop(loop, start);
      } else if (start != null) {
        runBlock(number, start);
      }
    }
  }

  private void runLoop(FlowGraph.Loop loop, Point entry) {
    machine.setState(entry.state);
    machine.moveTo(frame, body.blocks().get(loop.head()).place());
    LoopRun run = new LoopRun(machine, loop, entry.locals);
    int activity = machine.activity();
    int prunedBefore = pruned;
    Point back = runPass(run, 1, entry);
    if (back != null) {
      run.wentRound(back.state);
      boolean worthIt = machine.activity() != activity || pruned != prunedBefore;
      Point again = worthIt && new Repeater(machine).canRepeat() ? runPass(run, 2, back) : back;
      if (again != null && loop.firstExit() >= 0) {
        // What the last pass has changed is there when the loop ends.
        flow(loop.firstExit(), again.locals, run.outside(again.state));
      }
    }
  }

  private @Nullable Point runPass(LoopRun run, int number, Point start) {
    FlowGraph.Loop loop = run.loop();
    Pass outer = machine.pass();
    @Nullable Value[] counted = start.locals.clone();
    machine.moveTo(frame, body.blocks().get(loop.head()).place());
    machine.setState(start.state.with(Outcome.UNSENT));
    run.begin(number, counted);
    pending[loop.head()] = new Point(counted, machine.state());
    loops.push(run);
    runAll(loop.blocks(), loop);
    loops.pop();
    machine.setPass(outer);
    Point back = pending[loop.head()];
    pending[loop.head()] = null;
    return back;
  }

  private void runBlock(int number, Point start) {
    block = body.blocks().get(number);
    locals = start.locals;
    machine.setState(start.state);
    machine.moveTo(frame, block.place());
    boolean mayThrow = !block.handlers().isEmpty();
    for (Instruction instruction : block.instructions()) {
      if (mayThrow && instruction instanceof Instruction.Call) {
        mayThrow = false;
        failAnyhow();
      }
      machine.step();
      instructions.execute(instruction, block, locals);
      if (!machine.state().reachable()) {
        return;
      }
    }
    if (mayThrow) {
      failAnyhow();
    }
    leave(block.exit());
  }

  private void leave(Exit exit) {
    State state = machine.state();
    if (exit instanceof Exit.Goto jump) {
      flow(jump.target(), locals, state);
    } else if (exit instanceof Exit.Branch branch) {
      Value condition = instructions.read(locals, branch.condition());
      Tests tests = new Tests(machine);
      State whenTrue = tests.assume(condition, true);
      State whenFalse = tests.assume(condition, false);
      pruned += whenTrue.reachable() && whenFalse.reachable() ? 0 : 1;
      for (LoopRun loop : loops) {
        loop.tested(condition, branch);
      }
      flow(branch.whenTrue(), locals.clone(), whenTrue);
      flow(branch.whenFalse(), locals, whenFalse);
    } else if (exit instanceof Exit.Return end) {
      returned = machine.join(returned, leavingLoops(-1, state));
      if (end.value() != Instruction.NONE) {
        result = Choice.of(result, instructions.read(locals, end.value()));
      }
    } else if (exit instanceof Exit.Throw failure) {
      machine.raise(instructions.read(locals, failure.exception()), state);
    }
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    Catches catches = new Catches(machine);
    for (Handler handler : block.handlers()) {
      Catches.Fit fit = catches.fit(exception, handler.types());
      if (fit != Catches.Fit.NEVER) {
        flow(
            handler.target(),
            catching(handler, exception),
            catches.entering(failed, handler.types()));
      }
      if (fit == Catches.Fit.SURELY) {
        return true;
      }
    }
    return false;
  }

  private void failAnyhow() {
    for (Handler handler : block.handlers()) {
      if (pending[handler.target()] != null) {
        continue;
      }
      State failed = new Catches(machine).entering(machine.state(), handler.types());
      otherwise[handler.target()] =
          join(otherwise[handler.target()], catching(handler, null), failed);
    }
  }

  private @Nullable Value[] catching(Handler handler, @Nullable Value exception) {
    @Nullable Value[] copy = locals.clone();
    String type = handler.types().size() == 1 ? handler.types().get(0) : Types.UNKNOWN;
    if (handler.variable() != Instruction.NONE) {
      copy[handler.variable()] = exception != null ? exception : machine.unknown(type);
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

  private Point join(@Nullable Point known, @Nullable Value[] values, State state) {
    if (known == null) {
      return new Point(values, state);
    }
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      if (value != null) {
        known.locals[i] = Choice.of(known.locals[i], value);
      }
    }
    return new Point(known.locals, machine.join(known.state, state));
  }
}
