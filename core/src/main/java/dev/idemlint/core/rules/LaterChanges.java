package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FlowGraph;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Two passes show what the first failure changes, but code can put a change off until a later one,
 * as in {@code if (retried) card = backup}. This finds the code that could do so.
 */
final class LaterChanges {
  private final Codebase codebase;
  private final MethodDef method;
  private final VariableUses code;

  /** The variables that the send, or the call which leads to it, is made from. */
  private final List<Integer> inputs;

  private LaterChanges(Site site, Codebase codebase) {
    this.codebase = codebase;
    this.method = site.code().method();
    this.code = new VariableUses(method);
    List<Integer> operands =
        code.calls(site.place()).stream()
            .flatMap(at -> Objects.requireNonNull(at.instruction()).operands().stream())
            .toList();
    this.inputs = code.sourcesOf(operands, instruction -> true);
  }

  static boolean arePossible(Send send, Scope scope, Codebase codebase) {
    List<Site> sites = send.point().trail().sites();
    FlowGraph.Loop loop = SuccessPaths.loopOf(scope, sites.get(0).code().method(), codebase);
    return (loop != null && new LaterChanges(sites.get(0), codebase).areIn(loop))
        || sites.stream()
            .skip(1)
            .map(site -> new LaterChanges(site, codebase))
            .anyMatch(LaterChanges::areInAHandler);
  }

  private boolean areIn(FlowGraph.Loop loop) {
    return inputs.stream().anyMatch(input -> isCarriedRound(input, loop))
        || loop.blocks().stream()
            .anyMatch(block -> handlesAnInput(block) || choosesByFlag(block, loop));
  }

  private boolean areInAHandler() {
    return IntStream.range(0, code.blocks().size()).anyMatch(this::handlesAnInput);
  }

  /** Whether the block chooses between two ways round, by what an earlier pass has left. */
  private boolean choosesByFlag(int block, FlowGraph.Loop loop) {
    return code.blocks().get(block).exit() instanceof Exit.Branch branch
        && loop.members().get(branch.whenTrue())
        && loop.members().get(branch.whenFalse())
        && code
            .sourcesOf(List.of(branch.condition()), it -> !(it instanceof Instruction.Call))
            .stream()
            .anyMatch(tested -> isCarriedRound(tested, loop));
  }

  /** The analysis takes a counter for any number, so the first pass shows all that it can do. */
  private boolean isCarriedRound(int variable, FlowGraph.Loop loop) {
    List<Boolean> inLoop =
        code.assignments(variable).stream().map(at -> loop.members().get(at.block())).toList();
    boolean isParameter =
        variable < method.parameters().size() + (method.is(Modifier.STATIC) ? 0 : 1);
    return inLoop.contains(true)
        && (isParameter || inLoop.contains(false))
        && !loop.counters().containsKey(variable);
  }

  /**
   * Whether the block follows a failure, and may write to an object that the request comes from.
   */
  private boolean handlesAnInput(int block) {
    return code.blocks().get(block).instructions().stream().anyMatch(this::mayWriteToAnInput)
        && !code.isOutsideHandlers(block);
  }

  private boolean mayWriteToAnInput(Instruction instruction) {
    if (instruction instanceof Instruction.WriteField write) {
      return isInput(write.object());
    } else if (instruction instanceof Instruction.WriteElement write) {
      return isInput(write.array());
    }
    return instruction instanceof Instruction.Call call
        && ((isInput(call.receiver())
                && !call.arguments().isEmpty()
                && Types.isMutable(call.method().owner()))
            || codebase.hierarchy().overrides().targets(call, method.owner()).stream()
                .anyMatch(target -> givesAnInput(call, target)));
  }

  private boolean givesAnInput(Instruction.Call call, MethodDef target) {
    return IntStream.range(0, Math.min(call.arguments().size(), target.parameters().size()))
        .anyMatch(
            i ->
                isInput(call.arguments().get(i))
                    && Types.isMutable(target.parameters().get(i).type()));
  }

  /**
   * The fields of {@code this} start out unknown, so the first pass takes both ways at a test of
   * them.
   */
  private boolean isInput(int variable) {
    return inputs.contains(variable) && !code.isThis(variable);
  }
}
