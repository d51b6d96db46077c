package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeLambdas;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.store.ConstantPool;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives methods and calls the names, parameters and receivers that they have in the source. */
final class Signatures implements Opcodes {
  /** The class that holds the bodies of an interface's methods. */
  static final String DEFAULT_BODIES = "$DefaultImpls";

  /** The static method that holds the body of an open suspend function. */
  static final String SUSPEND_BODY = "$suspendImpl";

  private static final int HASH_LENGTH = 7;
  private static final List<String> NO_RECEIVERS =
      List.of("java/lang/Object", "kotlin/Pair", "kotlin/coroutines/", ClosureClass.FUNCTION);

  private final ClassFile home;
  private final Predicate<String> isLibrary;

  Signatures(ClassFile home, Predicate<String> isLibrary) {
    this.home = home;
    this.isLibrary = isLibrary;
  }

  static boolean isLambda(MethodNode method) {
    return Bytecode.is(method, ACC_PRIVATE | ACC_STATIC) && isLambda(method.name);
  }

  private static boolean isLambda(String name) {
    return name.contains("$lambda") && Character.isDigit(name.charAt(name.length() - 1));
  }

  /** A class file does not say which top-level functions are extensions; most of these are. */
  static boolean looksLikeExtension(MethodInsnNode call) {
    Type[] types = Type.getArgumentTypes(call.desc);
    return call.getOpcode() == INVOKESTATIC
        && call.owner.endsWith("Kt")
        && types.length > 0
        && types[0].getSort() == Type.OBJECT
        && NO_RECEIVERS.stream().noneMatch(types[0].getInternalName()::startsWith);
  }

  /** The descriptor of the static method that stands for an instance method of {@code owner}. */
  static String withReceiver(String owner, String descriptor) {
    return "(L" + owner + ";" + descriptor.substring(1);
  }

  void declare(MethodNode method) {
    if (isLambda(method)) {
      method.access |= ACC_SYNTHETIC;
      return;
    }
    method.name = plainName(new MethodInsnNode(0, home.node().name, method.name, method.desc));
    if (Coroutines.isSuspending(method.desc)) {
      method.desc = Coroutines.withoutLastParameter(method.desc);
    }
  }

  void rewriteCalls(MethodNode method) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      Handle target = BytecodeLambdas.targetOf(node);
      if (target != null && !isLambda(target.getName())) {
        BytecodeLambdas.retarget((InvokeDynamicInsnNode) node, plain(target));
      } else if (node instanceof MethodInsnNode call) {
        callMovedBody(call);
        call.name = plainName(call);
        if (Coroutines.isSuspending(call.desc)) {
          call.desc = Coroutines.withoutLastParameter(call.desc);
          method.instructions.insertBefore(call, new InsnNode(POP));
        }
        if (looksLikeExtension(call)
            && isLibrary.test(BytecodeNames.binary(call.owner))
            && home.neighbour(call.owner) == null) {
          takeReceiver(call, INVOKEVIRTUAL);
        }
      }
    }
  }

  private Handle plain(Handle target) {
    String descriptor = target.getDesc();
    return new Handle(
        target.getTag(),
        target.getOwner(),
        plainName(new MethodInsnNode(0, target.getOwner(), target.getName(), descriptor)),
        Coroutines.isSuspending(descriptor)
            ? Coroutines.withoutLastParameter(descriptor)
            : descriptor,
        target.isInterface());
  }

  private void callMovedBody(MethodInsnNode call) {
    if (call.getOpcode() == INVOKESTATIC
        && (call.name.endsWith(SUSPEND_BODY)
            || isInterfaceBody(call.owner, call.name, call.desc))) {
      call.name = call.name.replace(SUSPEND_BODY, "");
      call.owner = call.owner.replace(DEFAULT_BODIES, "");
      takeReceiver(call, INVOKESPECIAL);
    }
  }

  /** Whether a static method is the body of a method that an interface of the program declares. */
  boolean isInterfaceBody(String owner, String name, String descriptor) {
    if (!owner.endsWith(DEFAULT_BODIES) || descriptor.startsWith("()")) {
      return false;
    }
    String declarer = owner.replace(DEFAULT_BODIES, "");
    String own = Bytecode.slice(descriptor, 1, Type.getArgumentCount(descriptor));
    return home.resolve(new MethodInsnNode(0, declarer, name, own)) != null;
  }

  private static void takeReceiver(MethodInsnNode call, int opcode) {
    call.setOpcode(opcode);
    call.desc = Bytecode.slice(call.desc, 1, Type.getArgumentCount(call.desc));
  }

  /**
   * Drops the hash that a value class adds to a name, and the module that {@code internal} adds,
   * unless only that suffix tells two methods apart.
   */
  private String plainName(MethodInsnNode call) {
    String stem = ConstantPool.stem(call.name);
    if (stem.length() == call.name.length()) {
      return call.name;
    }
    String suffix = call.name.substring(stem.length());
    boolean hashed = suffix.startsWith("-") && (suffix + "$").indexOf('$') == HASH_LENGTH + 1;
    ClassFile.Member declared = home.resolve(call);
    if (declared == null) {
      return hashed ? stem : call.name;
    }
    MethodNode method = declared.method();
    boolean internal =
        suffix.startsWith("$")
            && declared.owner().entry().isKotlin()
            && (method.access & (ACC_PUBLIC | ACC_SYNTHETIC | ACC_STATIC)) == ACC_PUBLIC;
    return (hashed || internal) && !hasTwin(declared, stem) ? stem : call.name;
  }

  private static boolean hasTwin(ClassFile.Member member, String stem) {
    List<String> parameters = BytecodeNames.parameterTypes(member.method().desc);
    return member.owner().node().methods.stream()
        .anyMatch(
            other ->
                !other.equals(member.method())
                    && (other.access & ACC_SYNTHETIC) == 0
                    && ConstantPool.stem(other.name).equals(stem)
                    && !isLambda(other)
                    && BytecodeNames.parameterTypes(other.desc).equals(parameters));
  }
}
