package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.core.ir.MethodDef;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Replaces the runtime calls that Kotlin's compiler inserts by what Java would have there. */
final class Intrinsics implements Opcodes {
  private static final String INTERNAL = "kotlin/jvm/internal/";
  private static final String CELL = INTERNAL + "Ref$";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String PAIR = "kotlin/Pair";
  private static final List<String> COMPONENTS = List.of("first", "second", "third");
  private static final List<String> GETTERS =
      List.of("getFirst", "getSecond", "getThird", "component1", "component2", "component3");

  private final MethodNode method;
  private final MethodInsnNode call;

  private Intrinsics(MethodNode method, MethodInsnNode call) {
    this.method = method;
    this.call = call;
  }

  static void replace(MethodNode method) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof MethodInsnNode call && call.owner.startsWith("kotlin/")) {
        new Intrinsics(method, call).replace();
      }
    }
  }

  private void replace() {
    switch (call.owner) {
      case INTERNAL + "Intrinsics" -> intrinsic();
      case INTERNAL + "InlineMarker" -> drop();
      case INTERNAL + "TypeIntrinsics" -> keepFirstIf(!call.name.startsWith("is"));
      case INTERNAL + "Reflection" -> keepFirstIf(call.name.equals("getOrCreateKotlinClass"));
      case "kotlin/jvm/JvmClassMappingKt" -> keepFirstIf(call.name.equals("getJavaClass"));
      case "kotlin/coroutines/jvm/internal/SpillingKt" -> keepFirstIf(true);
      case "kotlin/coroutines/jvm/internal/Boxing" -> {
        call.owner = Type.getReturnType(call.desc).getInternalName();
        call.name = "valueOf";
      }
      case "kotlin/Result" ->
          keepFirstIf(call.name.endsWith("box-impl") || call.name.equals("constructor-impl"));
      case "kotlin/TuplesKt", PAIR, "kotlin/Triple" -> tuple();
      default -> {
        if (call.owner.startsWith(CELL) && call.name.equals(MethodDef.CONSTRUCTOR)) {
          emptyCell();
        }
      }
    }
  }

  private void intrinsic() {
    if (call.name.equals("areEqual")) {
      call.owner = "java/util/Objects";
      call.name = "equals";
    } else if (call.name.equals("stringPlus")) {
      Bytecode.replace(method, call, Bytecode.concatenation(call.desc));
    } else if (call.name.startsWith("throw")) {
      method.instructions.insert(call, new InsnNode(ATHROW));
      method.instructions.insert(call, Bytecode.unknown(Type.getType(OBJECT)));
      drop();
    } else if (call.desc.endsWith(")V")) {
      drop();
    }
  }

  private void keepFirstIf(boolean condition) {
    if (condition) {
      drop(call.getOpcode() == INVOKESTATIC ? 1 : 0);
    }
  }

  private void drop() {
    drop(0);
  }

  /** Removes the call and all but its first arguments, whose names would be false clues. */
  private void drop(int kept) {
    boolean onTop = true;
    for (int i = kept; i < Type.getArgumentCount(call.desc); i++) {
      AbstractInsnNode previous = call.getPrevious();
      int opcode = previous.getOpcode();
      onTop &= (opcode > NOP && opcode <= ALOAD) || opcode == DUP;
      if (onTop) {
        method.instructions.remove(previous);
      } else {
        method.instructions.insertBefore(call, new InsnNode(POP));
      }
    }
    method.instructions.remove(call);
  }

  /** A captured {@code var} lives in a cell, whose first null or zero Kotlin does not write. */
  private void emptyCell() {
    boolean object = call.owner.equals(CELL + "ObjectRef");
    String descriptor = object ? OBJECT : call.owner.equals(CELL + "BooleanRef") ? "Z" : "I";
    Bytecode.replace(
        method,
        call,
        new InsnNode(object ? ACONST_NULL : ICONST_0),
        new FieldInsnNode(PUTFIELD, call.owner, "element", descriptor));
  }

  /** A pair that goes straight into a collection is an entry; any other is an object. */
  private void tuple() {
    if (call.name.equals("to") && isCollected()) {
      call.owner = "java/util/Map";
      call.name = "entry";
    } else if (call.name.equals("to")) {
      method.instructions.insertBefore(call, new TypeInsnNode(NEW, PAIR));
      for (int opcode : new int[] {DUP_X2, DUP_X2, POP}) {
        method.instructions.insertBefore(call, new InsnNode(opcode));
      }
      fill(PAIR);
    } else if (call.name.equals(MethodDef.CONSTRUCTOR)
        && isCollected()
        && call.owner.equals(PAIR)) {
      call.owner = "java/util/AbstractMap$SimpleEntry";
    } else if (call.name.equals(MethodDef.CONSTRUCTOR)) {
      fill(call.owner);
    } else if (GETTERS.contains(call.name)) {
      String field = COMPONENTS.get(GETTERS.indexOf(call.name) % COMPONENTS.size());
      Bytecode.replace(method, call, new FieldInsnNode(GETFIELD, call.owner, field, OBJECT));
    }
  }

  private boolean isCollected() {
    AbstractInsnNode next = Bytecode.next(call);
    return next.getOpcode() == AASTORE
        || (next instanceof MethodInsnNode user && user.owner.startsWith("kotlin/collections/"));
  }

  /** Writes the components, which lie on the stack above the object, into its fields. */
  private void fill(String owner) {
    int count = Type.getArgumentCount(call.desc);
    int first = method.maxLocals;
    method.maxLocals += count;
    MethodNode code = new MethodNode();
    for (int i = count - 1; i >= 0; i--) {
      code.visitVarInsn(ASTORE, first + i);
    }
    for (int i = 0; i < count; i++) {
      code.visitInsn(DUP);
      code.visitVarInsn(ALOAD, first + i);
      code.visitFieldInsn(PUTFIELD, owner, COMPONENTS.get(i), OBJECT);
    }
    code.visitInsn(POP);
    method.instructions.insert(call, code.instructions);
    method.instructions.remove(call);
  }
}
