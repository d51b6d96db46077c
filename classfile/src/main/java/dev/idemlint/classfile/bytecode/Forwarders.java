package dev.idemlint.classfile.bytecode;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Takes out the bridges and accessors that a compiler puts between a use and its member. */
public final class Forwarders {
  private Forwarders() {}

  /** Drops a class's plain forwarders, and marks the others as bridges. */
  public static void remove(ClassNode type) {
    type.methods.removeIf(
        method -> isPlainBridge(method) || (isAccessor(method) && !stepsOf(method).isEmpty()));
    for (MethodNode method : type.methods) {
      if (isAccessor(method) || Bytecode.is(method, ACC_BRIDGE)) {
        method.access |= ACC_BRIDGE;
        // They are copies of the target's, and would make one retry look like two.
        method.visibleAnnotations = null;
        method.invisibleAnnotations = null;
      }
    }
  }

  /** Replaces each call of a plain accessor by the access itself. */
  public static void inline(MethodNode method, ClassFile home) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof MethodInsnNode call && call.name.startsWith("access$")) {
        ClassFile.Member target = home.resolve(call);
        List<AbstractInsnNode> steps =
            target != null && isAccessor(target.method()) ? stepsOf(target.method()) : List.of();
        if (!steps.isEmpty()) {
          Bytecode.replace(
              method,
              call,
              steps.stream().map(step -> step.clone(Map.of())).toArray(AbstractInsnNode[]::new));
        }
      }
    }
  }

  /** The one call that a method makes with its own parameters, if it does nothing else. */
  public static @Nullable MethodInsnNode targetOf(MethodNode method) {
    List<AbstractInsnNode> steps = stepsOf(method);
    return steps.size() == 1 && steps.get(0) instanceof MethodInsnNode call ? call : null;
  }

  private static boolean isAccessor(MethodNode method) {
    return Bytecode.is(method, ACC_STATIC | ACC_SYNTHETIC) && method.name.startsWith("access$");
  }

  private static boolean isPlainBridge(MethodNode method) {
    return Bytecode.is(method, ACC_BRIDGE)
        && Bytecode.of(method).stream()
            .anyMatch(node -> node instanceof MethodInsnNode call && call.name.equals(method.name));
  }

  /** What a method does after loading its parameters in order: one access, or else empty. */
  private static List<AbstractInsnNode> stepsOf(MethodNode method) {
    List<AbstractInsnNode> code = Bytecode.of(method);
    code.removeIf(node -> node.getOpcode() == CHECKCAST);
    int[] slots = Bytecode.slots(method);
    int at = slots[0];
    if (code.size() < at + slots.length + 1 || (at == 1 && !Bytecode.loads(code.get(0), 0))) {
      return List.of();
    }
    for (int i = 0; i < slots.length - 1; i++) {
      if (!Bytecode.loads(code.get(at++), slots[i])) {
        return List.of();
      }
    }
    int first = at;
    // javac's setters give the value back.
    at += code.get(at).getOpcode() >= DUP && code.get(at).getOpcode() <= DUP2_X2 ? 1 : 0;
    boolean access =
        code.get(at) instanceof FieldInsnNode || code.get(at) instanceof MethodInsnNode;
    int last = code.get(code.size() - 1).getOpcode();
    return access && at == code.size() - 2 && last >= IRETURN && last <= RETURN
        ? code.subList(first, at + 1)
        : List.of();
  }
}
