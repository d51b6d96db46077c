package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Code;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.ParameterNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A lambda or function reference that was compiled to a class of its own, as suspend lambdas always
 * are. Its code becomes a static method whose first parameters are what the class kept in fields.
 */
final class ClosureClass implements Opcodes {
  static final String FUNCTION = "kotlin/jvm/functions/Function";
  private static final String INTERNAL = "kotlin/jvm/internal/";
  private static final String RECEIVER = "receiver";

  private final ClassNode type;
  private final MethodNode body;
  private final MethodNode constructor;
  private final MethodNode invoke;

  private ClosureClass(ClassNode type, MethodNode body, MethodNode constructor, MethodNode invoke) {
    this.type = type;
    this.body = body;
    this.constructor = constructor;
    this.invoke = invoke;
  }

  static boolean isClosure(ClassNode type) {
    String parent = String.valueOf(type.superName);
    return parent.equals(INTERNAL + "Lambda")
        || (parent.startsWith("kotlin/coroutines/") && parent.endsWith("SuspendLambda"))
        || isReference(parent);
  }

  private static boolean isReference(String parent) {
    return parent.startsWith(INTERNAL + "FunctionReference")
        || parent.startsWith(INTERNAL + "AdaptedFunctionReference")
        || parent.startsWith(INTERNAL + "PropertyReference");
  }

  /** Takes the class over. Null if it does not have the parts of a closure. */
  static @Nullable ClosureClass of(ClassNode type) {
    MethodNode constructor = named(type, MethodDef.CONSTRUCTOR);
    MethodNode invoke = named(type, type.superName.contains("Property") ? "get" : "invoke");
    MethodNode suspending = named(type, Coroutines.LAMBDA_BODY);
    return constructor == null || invoke == null
        ? null
        : new ClosureClass(type, suspending != null ? suspending : invoke, constructor, invoke);
  }

  private static @Nullable MethodNode named(ClassNode type, String name) {
    MethodNode found = null;
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && (found == null || Code.is(found, ACC_BRIDGE))) {
        found = method;
      }
    }
    return found;
  }

  MethodNode body() {
    return body;
  }

  /** Whether the constructor takes a continuation after what is captured. */
  boolean isSuspending() {
    return !body.equals(invoke);
  }

  Type[] captured() {
    String descriptor = constructor.desc;
    return Type.getArgumentTypes(
        isSuspending() ? Coroutines.withoutLastParameter(descriptor) : descriptor);
  }

  Type functionType() {
    return Type.getObjectType(FUNCTION + ownParameters().size());
  }

  private List<Type> ownParameters() {
    List<Type> types = List.of(Type.getArgumentTypes(invoke.desc));
    boolean continued = isSuspending() || Coroutines.isSuspending(invoke.desc);
    return continued ? types.subList(0, types.size() - 1) : types;
  }

  /** Rewrites the body, whose state machine must be gone, into the static method. */
  void makeStatic(String name) {
    Type[] captured = captured();
    List<Type> parameters = new ArrayList<>(List.of(captured));
    parameters.addAll(ownParameters());
    Type[] types = parameters.toArray(new Type[0]);
    MethodNode shape = new MethodNode();
    shape.access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
    shape.desc = Type.getMethodDescriptor(Type.getReturnType(body.desc), types);
    int[] slots = Code.slots(shape);
    Map<String, Integer> indexByField = parametersByField(captured.length);

    int spare = slots[types.length] + body.maxLocals;
    int shift = isSuspending() ? slots[types.length] : slots[captured.length] - 1;
    Code.renumber(body, slot -> slot == 0 ? spare : slot + shift);
    body.parameters = new ArrayList<>();
    parameters.forEach(unused -> body.parameters.add(new ParameterNode(null, 0)));
    for (AbstractInsnNode node : Code.of(body)) {
      if (node instanceof FieldInsnNode read
          && read.getOpcode() == GETFIELD
          && Code.loads(Code.previous(read), spare)) {
        Integer index = indexByField.get(read.name);
        if (index != null) {
          body.instructions.remove(Code.previous(read));
          Code.replace(body, read, new VarInsnNode(types[index].getOpcode(ILOAD), slots[index]));
          body.parameters.get(index).name = index < captured.length ? nameOf(read) : null;
        }
      }
    }
    body.instructions.insert(new VarInsnNode(ASTORE, spare));
    body.instructions.insert(Code.unknown(Type.getObjectType(type.name)));
    body.name = name;
    body.desc = shape.desc;
    body.access = shape.access | (isReference(type.superName) ? ACC_BRIDGE : 0);
    body.maxLocals = spare + 1;
    body.visibleParameterAnnotations = null;
    body.invisibleParameterAnnotations = null;
  }

  private static String nameOf(FieldInsnNode field) {
    return field.name.startsWith("this$") ? "this" : field.name.replace("$", "");
  }

  private Map<String, Integer> parametersByField(int captured) {
    Map<String, Integer> indexes = new HashMap<>();
    if (captured > 0) {
      indexes.put(RECEIVER, captured - 1);
    }
    addSaved(constructor, 0, indexes);
    for (MethodNode method : isSuspending() ? type.methods : List.<MethodNode>of()) {
      // These two put a suspend lambda's own arguments into fields.
      if (method.name.equals("create") || method.equals(invoke)) {
        addSaved(method, captured, indexes);
      }
    }
    return indexes;
  }

  private static void addSaved(MethodNode method, int first, Map<String, Integer> indexes) {
    int[] slots = Code.slots(method);
    int loaded = -1;
    for (AbstractInsnNode node : Code.of(method)) {
      for (int i = 0; i < slots.length - 1; i++) {
        loaded = Code.loads(node, slots[i]) ? i : loaded;
      }
      if (node.getOpcode() == PUTFIELD && loaded >= 0) {
        indexes.put(((FieldInsnNode) node).name, first + loaded);
      }
    }
  }
}
