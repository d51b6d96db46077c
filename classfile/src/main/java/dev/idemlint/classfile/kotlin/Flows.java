package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.ClassFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Gives a {@code Flow} the shape of any other publisher: operators that take functions. */
final class Flows implements Opcodes {
  private static final String FLOW = "kotlinx/coroutines/flow/Flow";
  private static final String COLLECTOR = FLOW + "Collector";

  private Flows() {}

  /**
   * An inlined operator, such as {@code map}, is a new flow that keeps its upstream and its
   * lambda's captures, and a collector nested in it that has the lambda's code. Gives the latter.
   */
  static @Nullable ClassFile collectorOf(ClassFile file) {
    ClassNode type = file.node();
    boolean operator =
        type.name.contains("$$inlined$")
            && type.interfaces.contains(FLOW)
            && type.methods.stream().anyMatch(method -> method.desc.startsWith("(L" + FLOW + ";"));
    for (String suffix : operator ? List.of("$2", "$1") : List.<String>of()) {
      ClassFile nested = file.neighbour(type.name + suffix);
      if (nested != null && nested.node().interfaces.contains(COLLECTOR)) {
        return nested;
      }
    }
    return null;
  }

  /** The call that applies a function to the flow below it on the stack. */
  static MethodInsnNode map(Type function) {
    Type flow = Type.getObjectType(FLOW);
    return new MethodInsnNode(
        INVOKEVIRTUAL, FLOW + "Kt", "map", Type.getMethodDescriptor(flow, function));
  }

  /** Makes a lambda that emits values return the last of them. */
  static void returnEmitted(MethodNode lambda) {
    List<AbstractInsnNode> code = Bytecode.of(lambda);
    if (code.stream().noneMatch(node -> Bytecode.calls(node, COLLECTOR, "emit"))) {
      return;
    }
    int emitted = lambda.maxLocals++;
    lambda.instructions.insert(new VarInsnNode(ASTORE, emitted));
    lambda.instructions.insert(new InsnNode(ACONST_NULL));
    for (AbstractInsnNode node : code) {
      if (Bytecode.calls(node, COLLECTOR, "emit")) {
        // The collector stays on the stack, in place of the call's result.
        Bytecode.replace(lambda, node, new InsnNode(POP), new VarInsnNode(ASTORE, emitted));
      } else if (node.getOpcode() == ARETURN) {
        Bytecode.replace(
            lambda,
            node,
            new InsnNode(POP),
            new VarInsnNode(ALOAD, emitted),
            new InsnNode(ARETURN));
      }
    }
  }
}
