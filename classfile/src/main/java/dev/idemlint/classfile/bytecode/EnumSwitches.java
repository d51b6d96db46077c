package dev.idemlint.classfile.bytecode;

import dev.idemlint.core.ir.MethodDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a switch on an enum compare its constants. Compilers switch on the ordinal, or on a number
 * that a table in another class gives for it.
 */
public final class EnumSwitches implements Opcodes {
  private EnumSwitches() {}

  public static void restore(MethodNode method, ClassFile home) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node.getOpcode() != TABLESWITCH && node.getOpcode() != LOOKUPSWITCH) {
        continue;
      }
      AbstractInsnNode last = Bytecode.previous(node);
      boolean mapped = last.getOpcode() == IALOAD;
      if ((mapped ? Bytecode.previous(last) : last) instanceof MethodInsnNode ordinal
          && ordinal.name.equals("ordinal")
          && !isJumpedTo(method, ordinal, node)) {
        Map<Integer, String> names =
            mapped ? fromTable(ordinal, home) : inOrder(ordinal.owner, home);
        if (!names.isEmpty() && names.keySet().containsAll(Bytecode.keys(node))) {
          InsnList code = comparisons(node, ordinal.owner, names, method.maxLocals++);
          if (mapped) {
            code.insert(new InsnNode(POP));
            code.insert(new InsnNode(SWAP));
          }
          method.instructions.insert(node, code);
          Bytecode.remove(method, ordinal, node);
        }
      }
    }
  }

  /** Kotlin jumps straight to the switch with a number for null. */
  private static boolean isJumpedTo(MethodNode method, AbstractInsnNode from, AbstractInsnNode to) {
    for (AbstractInsnNode node = from; !node.equals(to); node = node.getNext()) {
      if (node instanceof LabelNode label
          && Bytecode.of(method).stream()
              .anyMatch(jump -> Bytecode.targets(jump).contains(label))) {
        return true;
      }
    }
    return false;
  }

  private static Map<Integer, String> inOrder(String type, ClassFile home) {
    Map<Integer, String> names = new HashMap<>();
    ClassFile declaration = home.neighbour(type);
    for (FieldNode field : declaration == null ? List.<FieldNode>of() : declaration.node().fields) {
      if ((field.access & ACC_ENUM) != 0) {
        names.put(names.size(), field.name);
      }
    }
    return names;
  }

  /** The table is filled by statements of the form {@code table[Type.NAME.ordinal()] = 1}. */
  private static Map<Integer, String> fromTable(MethodInsnNode ordinal, ClassFile home) {
    AbstractInsnNode read = ordinal;
    while (Bytecode.exists(read)
        && !(read instanceof FieldInsnNode field && field.name.contains("SwitchMap"))) {
      read = Bytecode.previous(read);
    }
    ClassFile holder = read instanceof FieldInsnNode table ? home.neighbour(table.owner) : null;
    MethodNode filler = holder == null ? null : holder.method(MethodDef.STATIC_INITIALISER, "()V");
    Map<Integer, String> names = new HashMap<>();
    for (AbstractInsnNode node :
        filler == null ? List.<AbstractInsnNode>of() : Bytecode.of(filler)) {
      Integer number = Bytecode.intConstant(Bytecode.next(node));
      if (number != null
          && Bytecode.calls(node, ordinal.owner, ordinal.name)
          && Bytecode.previous(node) instanceof FieldInsnNode constant) {
        names.put(number, constant.name);
      }
    }
    return names;
  }

  private static InsnList comparisons(
      AbstractInsnNode node, String type, Map<Integer, String> names, int slot) {
    List<Integer> keys = Bytecode.keys(node);
    List<LabelNode> targets = Bytecode.targets(node);
    InsnList code = new InsnList();
    code.add(new VarInsnNode(ASTORE, slot));
    for (int i = 0; i < keys.size(); i++) {
      code.add(new VarInsnNode(ALOAD, slot));
      code.add(new FieldInsnNode(GETSTATIC, type, names.get(keys.get(i)), "L" + type + ";"));
      LabelNode next = new LabelNode();
      code.add(new JumpInsnNode(IF_ACMPNE, next));
      code.add(new JumpInsnNode(GOTO, targets.get(i)));
      code.add(next);
    }
    code.add(new JumpInsnNode(GOTO, targets.get(keys.size())));
    return code;
  }
}
