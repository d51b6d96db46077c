package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells where it still matters which way a {@code Result} went, since a test of it can follow. */
final class ResultLiveness {
  private final List<Block> blocks;
  private final List<BitSet> tested = new ArrayList<>();

  /** For the head of a loop, the variables that the loop assigns. */
  private final Map<Integer, BitSet> changing = new HashMap<>();

  ResultLiveness(Body body) {
    this.blocks = body.blocks();
    blocks.forEach(block -> tested.add(new BitSet()));
    for (boolean grown = true; grown; ) {
      grown = false;
      for (int i = blocks.size() - 1; i >= 0; i--) {
        BitSet before = testedAfterStartOf(blocks.get(i));
        grown |= !before.equals(tested.set(i, before));
      }
    }
    for (int i = 0; i < blocks.size(); i++) {
      for (int target : blocks.get(i).exit().successors()) {
        if (target <= i) {
          noteLoop(target, i);
        }
      }
    }
  }

  /** What a loop changes is forgotten at its head, so that no loop is unrolled. */
  boolean matters(int block, int variable, int payload) {
    BitSet assigned = changing.get(block);
    return tested.get(block).get(variable)
        && (assigned == null
            || !(assigned.get(variable) || (payload != NONE && assigned.get(payload))));
  }

  private void noteLoop(int head, int last) {
    BitSet assigned = changing.computeIfAbsent(head, unused -> new BitSet());
    for (Block block : blocks.subList(head, last + 1)) {
      for (Instruction instruction : block.instructions()) {
        if (instruction.result() != NONE) {
          assigned.set(instruction.result());
        }
      }
    }
  }

  private BitSet testedAfterStartOf(Block block) {
    BitSet live = new BitSet();
    block.exit().successors().forEach(next -> live.or(tested.get(next)));
    if (block.exit() instanceof Exit.Branch test) {
      live.set(test.condition());
    }
    for (int i = block.instructions().size() - 1; i >= 0; i--) {
      Instruction instruction = block.instructions().get(i);
      boolean wanted = instruction.result() != NONE && live.get(instruction.result());
      if (wanted) {
        live.clear(instruction.result());
      }
      boolean handsOn =
          instruction instanceof Instruction.Copy
              || (instruction instanceof Instruction.Combine not && not.operator() == Operator.NOT);
      if ((wanted && handsOn)
          || (instruction instanceof Instruction.ReadField read
              && read.field().owner().equals(ResultPaths.RESULT))) {
        instruction.operands().forEach(live::set);
      }
    }
    block.handlers().forEach(handler -> live.or(tested.get(handler.target())));
    return live;
  }
}
