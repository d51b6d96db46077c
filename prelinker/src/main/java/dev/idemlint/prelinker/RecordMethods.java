package dev.idemlint.prelinker;

import static org.objectweb.asm.Opcodes.F_SAME;

import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** Writes out the {@code equals} and {@code hashCode} that javac leaves to the JVM. */
final class RecordMethods {
  private static final Type OBJECTS = Type.getType(Objects.class);
  private static final Method EQUALS = Method.getMethod("boolean equals(Object, Object)");
  private static final Method HASH_CODE = Method.getMethod("int hashCode(Object)");

  private final Type record;
  private final List<RecordComponentNode> components;
  private final MethodNode method;
  private final GeneratorAdapter code;

  private RecordMethods(ClassNode type, MethodNode method) {
    this.method = method;
    record = Type.getObjectType(type.name);
    components = Objects.requireNonNullElse(type.recordComponents, List.of());
    method.instructions.clear();
    method.localVariables = null;
    code = new GeneratorAdapter(method, method.access, method.name, method.desc);
  }

  static void spellOut(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.name.equals("equals") && isLeftToTheJvm(method)) {
        new RecordMethods(type, method).writeEquals();
      } else if (method.name.equals("hashCode") && isLeftToTheJvm(method)) {
        new RecordMethods(type, method).writeHashCode();
      }
    }
  }

  private static boolean isLeftToTheJvm(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode site
          && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
        return true;
      }
    }
    return false;
  }

  private void writeEquals() {
    Label differ = code.newLabel();
    code.loadArg(0);
    code.instanceOf(record);
    code.ifZCmp(GeneratorAdapter.EQ, differ);
    for (RecordComponentNode component : components) {
      code.loadThis();
      Type type = read(component);
      code.loadArg(0);
      code.checkCast(record);
      read(component);
      if (isInt(type)) {
        code.ifICmp(GeneratorAdapter.NE, differ);
      } else {
        code.invokeStatic(OBJECTS, EQUALS);
        code.ifZCmp(GeneratorAdapter.EQ, differ);
      }
    }
    code.push(true);
    code.returnValue();
    code.mark(differ);
    method.visitFrame(F_SAME, 0, null, 0, null);
    code.push(false);
    code.returnValue();
  }

  private void writeHashCode() {
    code.push(0);
    for (RecordComponentNode component : components) {
      code.push(31);
      code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
      code.loadThis();
      if (!isInt(read(component))) {
        code.invokeStatic(OBJECTS, HASH_CODE);
      }
      code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
    code.returnValue();
  }

  /** All but an {@code int} is boxed, since the boxes compare and hash as a record does. */
  private Type read(RecordComponentNode component) {
    Type type = Type.getType(component.descriptor);
    code.getField(record, component.name, type);
    if (!isInt(type)) {
      code.valueOf(type);
    }
    return type;
  }

  private static boolean isInt(Type type) {
    return type.equals(Type.INT_TYPE);
  }
}
