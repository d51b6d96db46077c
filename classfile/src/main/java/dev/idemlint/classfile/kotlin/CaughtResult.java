package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.Detour;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns {@code runCatching { }.onSuccess { }} back into {@code try} and {@code catch}. Success and
 * failure meet in one {@code Result}, only to be told apart again. The failure gets its own copy of
 * the code up to the last such test, so that every test has one answer.
 */
final class CaughtResult implements Opcodes {
  private static final String EXCEPTION = "exceptionOrNull-impl";
  private static final int MAX_STEPS = 1_000;
  private static final int MAX_METHOD_SIZE = 20_000;

  private final MethodNode method;
  private final Map<LabelNode, List<AbstractInsnNode>> sources = new HashMap<>();
  private final List<AbstractInsnNode> region = new ArrayList<>();
  private final List<AbstractInsnNode> tests = new ArrayList<>();

  private CaughtResult(MethodNode method) {
    this.method = method;
    for (AbstractInsnNode node : method.instructions) {
      Bytecode.targets(node).forEach(label -> sourcesOf(label).add(node));
    }
    method.tryCatchBlocks.forEach(range -> sourcesOf(range.handler).add(range.start));
  }

  static void split(MethodNode method) {
    List<AbstractInsnNode> code = Bytecode.of(method);
    // The last first, so that a copy holds only results that are split already.
    for (int i = code.size() - 1; i >= 0 && method.instructions.size() < MAX_METHOD_SIZE; i--) {
      if (Bytecode.calls(code.get(i), "kotlin/ResultKt", "createFailure")
          && Bytecode.next(code.get(i)) instanceof VarInsnNode store) {
        new CaughtResult(method).split(code.get(i), store);
      }
    }
  }

  private List<AbstractInsnNode> sourcesOf(LabelNode label) {
    return sources.computeIfAbsent(label, unused -> new ArrayList<>());
  }

  private void split(AbstractInsnNode failure, VarInsnNode store) {
    AbstractInsnNode join = store.getNext();
    while (join != null
        && join.getOpcode() <= NOP
        && !(join instanceof LabelNode label && !sourcesOf(label).isEmpty())) {
      join = join.getNext();
    }
    if (join instanceof LabelNode label && isSuccess(sourcesOf(label), store.var)) {
      findTests(label, store.var);
    }
    if (!tests.isEmpty()) {
      AbstractInsnNode last = tests.get(tests.size() - 1);
      boolean branches = last instanceof MethodInsnNode && last.getNext() instanceof JumpInsnNode;
      Detour copy = new Detour(method, region.get(0), branches ? last.getNext() : last);
      method.instructions.insert(store, new JumpInsnNode(GOTO, copy.start()));
      method.instructions.remove(failure);
      replaceTests(copy::of, true);
      replaceTests(test -> test, false);
    }
  }

  /** Whether the only other way in is from the end of the {@code try} block. */
  private boolean isSuccess(List<AbstractInsnNode> jumps, int slot) {
    return jumps.size() == 1
        && Bytecode.previous(jumps.get(0)) instanceof VarInsnNode store
        && store.var == slot;
  }

  /** Walks on while nothing else leads into the code, following the result from slot to slot. */
  private void findTests(LabelNode join, int slot) {
    Map<Integer, Integer> holdsSince = new HashMap<>(Map.of(slot, 0));
    Map<AbstractInsnNode, Integer> steps = new HashMap<>();
    boolean onStack = false;
    boolean live = true;
    for (AbstractInsnNode node = join;
        node != null && region.size() < MAX_STEPS;
        node = node.getNext()) {
      steps.put(node, region.size());
      if (node instanceof LabelNode label && !region.isEmpty()) {
        for (AbstractInsnNode source : sourcesOf(label)) {
          Integer left = steps.get(source);
          if (left == null) {
            return;
          }
          holdsSince.values().removeIf(since -> since > left);
          onStack = false;
          live = true;
        }
      }
      region.add(node);
      if (!live || node.getOpcode() <= NOP) {
        continue;
      }
      if (node instanceof VarInsnNode access && access.getOpcode() >= ISTORE) {
        holdsSince.remove(access.var);
        if (onStack) {
          holdsSince.put(access.var, region.size());
        }
      } else if (onStack && answer(node, true).length > 0) {
        tests.add(node);
      }
      onStack =
          node.getOpcode() == ALOAD
              ? holdsSince.containsKey(((VarInsnNode) node).var)
              : onStack
                  && (node.getOpcode() == DUP || Bytecode.calls(node, "kotlin/Result", EXCEPTION));
      live = !Bytecode.endsFlow(node);
    }
  }

  /** What a test of the result comes to; empty for any other step. A failure is its exception. */
  private static AbstractInsnNode[] answer(AbstractInsnNode step, boolean failed) {
    if (failed && step.getOpcode() == IFNONNULL) {
      return new AbstractInsnNode[] {
        new InsnNode(POP), new JumpInsnNode(GOTO, ((JumpInsnNode) step).label)
      };
    }
    List<Integer> opcodes =
        switch (step instanceof MethodInsnNode call ? call.owner + "." + call.name : "") {
          case "kotlin/Result.isSuccess-impl" -> List.of(POP, failed ? ICONST_0 : ICONST_1);
          case "kotlin/Result.isFailure-impl" -> List.of(POP, failed ? ICONST_1 : ICONST_0);
          case "kotlin/Result." + EXCEPTION -> failed ? List.of(NOP) : List.of(POP, ACONST_NULL);
          case "kotlin/ResultKt.throwOnFailure" -> List.of(failed ? ATHROW : POP);
          default -> failed && step.getOpcode() == IFNULL ? List.of(POP) : List.of();
        };
    return opcodes.stream().map(InsnNode::new).toArray(AbstractInsnNode[]::new);
  }

  private void replaceTests(UnaryOperator<AbstractInsnNode> counterpart, boolean failed) {
    for (AbstractInsnNode test : tests) {
      AbstractInsnNode step = counterpart.apply(test);
      AbstractInsnNode[] answer = answer(step, failed);
      if (answer.length > 0) {
        Bytecode.replace(method, step, answer);
      }
    }
  }
}
