package dev.idemlint.classfile.bytecode;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Steps through and edits instructions, passing over labels and line numbers. */
public final class Bytecode {
  public static final String CONCATENATION = "java/lang/invoke/StringConcatFactory";

  /** What lies before the first instruction and after the last. It has no opcode. */
  private static final AbstractInsnNode END = new InsnNode(-1);

  private Bytecode() {}

  /** A snapshot, so that the method may be edited meanwhile. */
  public static List<AbstractInsnNode> of(MethodNode method) {
    List<AbstractInsnNode> all = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node.getOpcode() >= 0) {
        all.add(node);
      }
    }
    return all;
  }

  public static AbstractInsnNode next(AbstractInsnNode node) {
    AbstractInsnNode next = node.getNext();
    while (next != null && next.getOpcode() <= 0) {
      next = next.getNext();
    }
    return next == null ? END : next;
  }

  public static AbstractInsnNode previous(AbstractInsnNode node) {
    AbstractInsnNode previous = node.getPrevious();
    while (previous != null && previous.getOpcode() <= 0) {
      previous = previous.getPrevious();
    }
    return previous == null ? END : previous;
  }

  public static boolean exists(AbstractInsnNode node) {
    return node.getOpcode() >= 0;
  }

  /** Where an instruction jumps; a switch's default comes last. */
  public static List<LabelNode> targets(AbstractInsnNode node) {
    if (node instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    } else if (node instanceof TableSwitchInsnNode table) {
      return withLast(table.labels, table.dflt);
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      return withLast(lookup.labels, lookup.dflt);
    }
    return List.of();
  }

  /** The values for which a switch jumps to each of its targets but the last. */
  public static List<Integer> keys(AbstractInsnNode node) {
    return node instanceof TableSwitchInsnNode table
        ? IntStream.range(0, table.labels.size()).mapToObj(i -> table.min + i).toList()
        : ((LookupSwitchInsnNode) node).keys;
  }

  private static List<LabelNode> withLast(List<LabelNode> labels, LabelNode last) {
    List<LabelNode> all = new ArrayList<>(labels);
    all.add(last);
    return all;
  }

  public static boolean endsFlow(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    return opcode == GOTO
        || opcode == ATHROW
        || (opcode >= IRETURN && opcode <= RETURN)
        || node instanceof TableSwitchInsnNode
        || node instanceof LookupSwitchInsnNode;
  }

  public static void replace(MethodNode method, AbstractInsnNode old, AbstractInsnNode... with) {
    InsnList list = new InsnList();
    for (AbstractInsnNode node : with) {
      list.add(node);
    }
    method.instructions.insert(old, list);
    method.instructions.remove(old);
  }

  /** Removes both ends and what lies between, but for labels and line numbers. */
  public static void remove(MethodNode method, AbstractInsnNode first, AbstractInsnNode last) {
    AbstractInsnNode node = first;
    while (exists(node)) {
      AbstractInsnNode next = node.equals(last) ? END : next(node);
      method.instructions.remove(node);
      node = next;
    }
  }

  public static @Nullable Integer intConstant(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      return opcode - ICONST_0;
    } else if (opcode == BIPUSH || opcode == SIPUSH) {
      return ((IntInsnNode) node).operand;
    }
    return node instanceof LdcInsnNode ldc && ldc.cst instanceof Integer value ? value : null;
  }

  public static boolean isLoad(AbstractInsnNode node) {
    return node.getOpcode() >= ILOAD && node.getOpcode() <= ALOAD;
  }

  public static boolean loads(AbstractInsnNode node, int slot) {
    return isLoad(node) && ((VarInsnNode) node).var == slot;
  }

  public static boolean calls(AbstractInsnNode node, String owner, String name) {
    return node instanceof MethodInsnNode call
        && call.name.equals(name)
        && call.owner.equals(owner);
  }

  public static boolean is(MethodNode method, int flags) {
    return (method.access & flags) == flags;
  }

  /** The slot of each declared parameter, and then the first slot after them. */
  public static int[] slots(MethodNode method) {
    Type[] types = Type.getArgumentTypes(method.desc);
    int[] slots = new int[types.length + 1];
    slots[0] = is(method, ACC_STATIC) ? 0 : 1;
    for (int i = 0; i < types.length; i++) {
      slots[i + 1] = slots[i] + types[i].getSize();
    }
    return slots;
  }

  /** Empty if the class file does not record it. */
  public static String parameterName(MethodNode method, int index) {
    if (method.parameters != null && index < method.parameters.size()) {
      String name = method.parameters.get(index).name;
      if (name != null) {
        return name;
      }
    }
    if (method.localVariables != null) {
      int slot = slots(method)[index];
      for (LocalVariableNode local : method.localVariables) {
        if (local.index == slot && local.name != null) {
          return local.name;
        }
      }
    }
    return "";
  }

  public static void renumber(MethodNode method, IntUnaryOperator newSlot) {
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof VarInsnNode access) {
        access.var = newSlot.applyAsInt(access.var);
      } else if (node instanceof IincInsnNode step) {
        step.var = newSlot.applyAsInt(step.var);
      }
    }
    if (method.localVariables != null) {
      method.localVariables.forEach(local -> local.index = newSlot.applyAsInt(local.index));
    }
  }

  /** An instruction that pushes a value of which nothing is known. */
  public static AbstractInsnNode unknown(Type type) {
    return dynamic("", "()" + type.getDescriptor());
  }

  public static AbstractInsnNode concatenation(String descriptor) {
    return dynamic(CONCATENATION, descriptor);
  }

  private static AbstractInsnNode dynamic(String factory, String descriptor) {
    return new InvokeDynamicInsnNode(
        "", descriptor, new Handle(Opcodes.H_INVOKESTATIC, factory, "", "()V", false));
  }

  /** The descriptor with only the parameters from {@code from} up to {@code to}. */
  public static String slice(String descriptor, int from, int to) {
    List<Type> kept = List.of(Type.getArgumentTypes(descriptor)).subList(from, to);
    return Type.getMethodDescriptor(Type.getReturnType(descriptor), kept.toArray(new Type[0]));
  }
}
