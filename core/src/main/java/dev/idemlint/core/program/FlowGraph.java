package dev.idemlint.core.program;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order of a body's blocks, and its loops. */
public final class FlowGraph {
  /**
   * A natural loop.
   *
   * @param blocks in execution order, the head first
   * @param firstExit where the first test that can end the loop leads, or -1
   * @param counters the variables that go up or down by a constant, with that step
   */
  public record Loop(
      int head, List<Integer> blocks, BitSet members, int firstExit, Map<Integer, Long> counters) {}

  private final Body body;
  private boolean hasCall;
  private final List<Integer> order = new ArrayList<>();
  private final Map<Integer, Loop> loops = new HashMap<>();

  public FlowGraph(Body body) {
    this.body = body;
    int size = body.blocks().size();
    List<List<Integer>> predecessors = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      predecessors.add(new ArrayList<>(2));
    }
    Map<Integer, List<Integer>> tails = new HashMap<>();
    walk(0, new int[size], predecessors, tails);
    Collections.reverse(order);
    int[] rank = new int[size];
    for (int i = 0; i < order.size(); i++) {
      rank[order.get(i)] = i;
    }
    for (Map.Entry<Integer, List<Integer>> edges : tails.entrySet()) {
      loops.put(edges.getKey(), loop(edges.getKey(), edges.getValue(), predecessors, rank));
    }
  }

  /** The reachable blocks, each after all that lead to it other than by going round a loop. */
  public List<Integer> order() {
    return order;
  }

  public boolean hasCall() {
    return hasCall;
  }

  public boolean hasLoop() {
    return !loops.isEmpty();
  }

  public @Nullable Loop loopAt(int head) {
    return loops.isEmpty() ? null : loops.get(head);
  }

  private void walk(
      int block,
      int[] visits,
      List<List<Integer>> predecessors,
      Map<Integer, List<Integer>> tails) {
    visits[block] = 1;
    for (Instruction instruction : body.blocks().get(block).instructions()) {
      hasCall |= instruction instanceof Instruction.Call;
    }
    for (int next : successors(body.blocks().get(block))) {
      predecessors.get(next).add(block);
      if (visits[next] == 0) {
        walk(next, visits, predecessors, tails);
      } else if (visits[next] == 1) {
        tails.computeIfAbsent(next, unused -> new ArrayList<>()).add(block);
      }
    }
    visits[block] = 2;
    order.add(block);
  }

  /** Last to run first, so that the reversed walk follows the source. */
  private static List<Integer> successors(Block block) {
    List<Integer> next = new ArrayList<>(3);
    for (Handler handler : block.handlers()) {
      next.add(0, handler.target());
    }
    if (block.exit() instanceof Exit.Goto jump) {
      next.add(jump.target());
    } else if (block.exit() instanceof Exit.Branch branch) {
      next.add(Math.max(branch.whenTrue(), branch.whenFalse()));
      next.add(Math.min(branch.whenTrue(), branch.whenFalse()));
    }
    return next;
  }

  private Loop loop(int head, List<Integer> tails, List<List<Integer>> predecessors, int[] rank) {
    BitSet members = new BitSet();
    members.set(head);
    Deque<Integer> pending = new ArrayDeque<>(tails);
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (!members.get(block) && rank[block] > rank[head]) {
        members.set(block);
        pending.addAll(predecessors.get(block));
      }
    }
    List<Integer> blocks = new ArrayList<>();
    List<Instruction> code = new ArrayList<>();
    int firstExit = -1;
    for (int i = rank[head]; blocks.size() < members.cardinality(); i++) {
      int block = order.get(i);
      if (members.get(block)) {
        blocks.add(block);
        code.addAll(body.blocks().get(block).instructions());
        if (firstExit < 0 && body.blocks().get(block).exit() instanceof Exit.Branch test) {
          firstExit = members.get(test.whenTrue()) ? firstExit : test.whenTrue();
          firstExit = members.get(test.whenFalse()) ? firstExit : test.whenFalse();
        }
      }
    }
    return new Loop(head, blocks, members, firstExit, new Increments(code).variables());
  }
}
