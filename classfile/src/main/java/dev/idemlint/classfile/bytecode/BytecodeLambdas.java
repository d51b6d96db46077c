package dev.idemlint.classfile.bytecode;

import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** How lambdas and method references are written in bytecode. */
public final class BytecodeLambdas implements Opcodes {
  private static final Handle FACTORY =
      new Handle(H_INVOKESTATIC, "java/lang/invoke/LambdaMetafactory", "metafactory", "()V", false);

  private BytecodeLambdas() {}

  /** The method that runs when the function is called, if the instruction makes a function. */
  public static @Nullable Handle targetOf(AbstractInsnNode node) {
    return node instanceof InvokeDynamicInsnNode call
            && call.bsm.getOwner().equals(FACTORY.getOwner())
        ? (Handle) call.bsmArgs[1]
        : null;
  }

  /** The arguments may be shared with the instruction that this one is a copy of. */
  public static void retarget(InvokeDynamicInsnNode creation, Handle target) {
    creation.bsmArgs = creation.bsmArgs.clone();
    creation.bsmArgs[1] = target;
  }

  /** An instruction that makes a function of a static method whose first parameters it binds. */
  public static InvokeDynamicInsnNode create(
      String owner, MethodNode body, Type[] captured, Type type) {
    Handle target = new Handle(H_INVOKESTATIC, owner, body.name, body.desc, false);
    return new InvokeDynamicInsnNode(
        "invoke", Type.getMethodDescriptor(type, captured), FACTORY, type, target);
  }

  /** A static method that does what a method reference does; the receiver leads its parameters. */
  public static MethodNode forwarder(Handle target) {
    boolean creates = target.getTag() == H_NEWINVOKESPECIAL;
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!creates && target.getTag() != H_INVOKESTATIC) {
      parameters.add(0, owner);
    }
    Type returned = creates ? owner : Type.getReturnType(target.getDesc());
    MethodNode method =
        new MethodNode(
            ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC | ACC_BRIDGE,
            "lambda$" + target.getName().replace(MethodDef.CONSTRUCTOR, "new"),
            Type.getMethodDescriptor(returned, parameters.toArray(new Type[0])),
            null,
            null);
    if (creates) {
      method.visitTypeInsn(NEW, target.getOwner());
      method.visitInsn(DUP);
    }
    int[] slots = Bytecode.slots(method);
    for (int i = 0; i < parameters.size(); i++) {
      method.visitVarInsn(parameters.get(i).getOpcode(ILOAD), slots[i]);
    }
    int opcode =
        switch (target.getTag()) {
          case H_INVOKESTATIC -> INVOKESTATIC;
          case H_INVOKESPECIAL, H_NEWINVOKESPECIAL -> INVOKESPECIAL;
          default -> INVOKEVIRTUAL;
        };
    method.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), false);
    method.visitInsn(returned.getOpcode(IRETURN));
    return method;
  }
}
