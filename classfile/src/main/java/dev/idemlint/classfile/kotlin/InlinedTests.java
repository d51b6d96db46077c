package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Restores tests such as {@code isNullOrEmpty()}, so that a branch shows what it learns. */
final class InlinedTests implements Opcodes {
  private static final int MAX_JUMPS = 8;

  private InlinedTests() {}

  static void restore(MethodNode method) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node.getOpcode() == ICONST_0 || node.getOpcode() == ICONST_1) {
        skipBoolean(method, node);
      } else if (Bytecode.calls(node, "java/lang/CharSequence", "length")
          && node.getNext() instanceof JumpInsnNode test) {
        testEmptiness((MethodInsnNode) node, test);
      }
    }
  }

  /** An inlined test gives true or false, and its caller branches on that: go there at once. */
  private static void skipBoolean(MethodNode method, AbstractInsnNode constant) {
    AbstractInsnNode user = Bytecode.next(constant);
    for (int i = 0; i < MAX_JUMPS && user.getOpcode() == GOTO; i++) {
      user = Bytecode.next(((JumpInsnNode) user).label);
    }
    if (user.getOpcode() == IFEQ || user.getOpcode() == IFNE) {
      LabelNode target = ((JumpInsnNode) user).label;
      if ((user.getOpcode() == IFEQ) != (constant.getOpcode() == ICONST_0)) {
        target = new LabelNode();
        method.instructions.insert(user, target);
      }
      Bytecode.replace(method, constant, new JumpInsnNode(GOTO, target));
    }
  }

  private static void testEmptiness(MethodInsnNode length, JumpInsnNode test) {
    boolean jumpsIfEmpty = test.getOpcode() == IFEQ || test.getOpcode() == IFLE;
    if (jumpsIfEmpty || test.getOpcode() == IFNE || test.getOpcode() == IFGT) {
      length.name = "isEmpty";
      length.desc = "()Z";
      test.setOpcode(jumpsIfEmpty ? IFNE : IFEQ);
    }
  }
}
