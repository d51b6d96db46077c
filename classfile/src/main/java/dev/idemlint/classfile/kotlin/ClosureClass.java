package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private static final List<Object> SYNTHETIC_KIND = List.of("k", 3);
  private static final String EMIT = "emit";
  private static final String RECEIVER = "receiver";

  private final ClassFile origin;
  private final ClassNode type;
  private final MethodNode body;
  private final MethodNode constructor;
  private final MethodNode invoke;
  private final boolean flowOperator;

  private ClosureClass(
      ClassFile origin,
      ClassNode type,
      MethodNode constructor,
      MethodNode invoke,
      boolean flowOperator) {
    this.origin = origin;
    this.type = type;
    this.body = Objects.requireNonNullElse(named(type, Coroutines.LAMBDA_BODY), invoke);
    this.constructor = constructor;
    this.invoke = invoke;
    this.flowOperator = flowOperator;
  }

  /** Null for any other class. */
  static @Nullable ClosureClass of(ClassFile file) {
    String parent = String.valueOf(file.node().superName);
    ClassFile collector = Flows.collectorOf(file);
    String converted = interfaceMethod(file.node());
    if (collector == null && converted == null && !isLambda(parent) && !isReference(parent)) {
      return null;
    }
    ClassFile origin = collector != null ? collector : file;
    ClassNode type = origin.copy();
    MethodNode constructor = named(file.node(), MethodDef.CONSTRUCTOR);
    String usual = collector != null ? EMIT : parent.contains("Property") ? "get" : "invoke";
    MethodNode invoke = named(type, converted != null ? converted : usual);
    return constructor == null || invoke == null
        ? null
        : new ClosureClass(origin, type, constructor, invoke, collector != null);
  }

  /** For a lambda that implements an interface other than Kotlin's own, the name of its method. */
  private static @Nullable String interfaceMethod(ClassNode type) {
    List<MethodNode> methods = new ArrayList<>(type.methods);
    methods.removeIf(
        method ->
            method.name.startsWith("<")
                || Bytecode.is(method, ACC_STATIC)
                || Bytecode.is(method, ACC_BRIDGE));
    return isConverted(type) && methods.size() == 1 ? methods.get(0).name : null;
  }

  /** Only its kind in Kotlin's metadata tells such a lambda from an {@code object} expression. */
  private static boolean isConverted(ClassNode type) {
    return "java/lang/Object".equals(type.superName)
        && type.interfaces.size() == 1
        && type.visibleAnnotations != null
        && type.visibleAnnotations.stream()
            .anyMatch(
                annotation ->
                    annotation.desc.equals("Lkotlin/Metadata;")
                        && annotation.values != null
                        && Collections.indexOfSubList(annotation.values, SYNTHETIC_KIND) >= 0);
  }

  private static boolean isLambda(String parent) {
    return parent.equals(INTERNAL + "Lambda")
        || (parent.startsWith("kotlin/coroutines/") && parent.endsWith("SuspendLambda"));
  }

  private static boolean isReference(String parent) {
    return parent.startsWith(INTERNAL + "FunctionReference")
        || parent.startsWith(INTERNAL + "AdaptedFunctionReference")
        || parent.startsWith(INTERNAL + "PropertyReference");
  }

  private static @Nullable MethodNode named(ClassNode type, String name) {
    MethodNode found = null;
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && (found == null || Bytecode.is(found, ACC_BRIDGE))) {
        found = method;
      }
    }
    return found;
  }

  /** The class that the body was compiled into. */
  ClassFile origin() {
    return origin;
  }

  /** Whether the constructor takes the flow that the function is applied to, first. */
  boolean isFlowOperator() {
    return flowOperator;
  }

  MethodNode body() {
    return body;
  }

  /** Whether the constructor takes a continuation after what is captured. */
  boolean isSuspending() {
    return !body.equals(invoke);
  }

  Type[] captured() {
    Type[] types = Type.getArgumentTypes(constructor.desc);
    return Arrays.copyOfRange(types, flowOperator ? 1 : 0, types.length - (isSuspending() ? 1 : 0));
  }

  Type functionType() {
    return Type.getObjectType(
        isConverted(type) ? type.interfaces.get(0) : FUNCTION + ownParameters().size());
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
    int[] slots = Bytecode.slots(shape);
    Map<String, Integer> indexByField = parametersByField(captured.length);

    int spare = slots[types.length] + body.maxLocals;
    int shift = isSuspending() ? slots[types.length] : slots[captured.length] - 1;
    Bytecode.renumber(body, slot -> slot == 0 ? spare : slot + shift);
    body.parameters = new ArrayList<>();
    parameters.forEach(unused -> body.parameters.add(new ParameterNode(null, 0)));
    for (AbstractInsnNode node : Bytecode.of(body)) {
      if (node instanceof FieldInsnNode read
          && read.getOpcode() == GETFIELD
          && Bytecode.loads(Bytecode.previous(read), spare)) {
        Integer index = indexByField.get(read.name);
        if (index != null && index >= 0) {
          body.instructions.remove(Bytecode.previous(read));
          Bytecode.replace(
              body, read, new VarInsnNode(types[index].getOpcode(ILOAD), slots[index]));
          body.parameters.get(index).name = index < captured.length ? nameOf(read) : null;
        }
      }
    }
    body.instructions.insert(new VarInsnNode(ASTORE, spare));
    body.instructions.insert(Bytecode.unknown(Type.getObjectType(type.name)));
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
    addSaved(constructor, flowOperator ? -1 : 0, indexes);
    for (MethodNode method : isSuspending() ? type.methods : List.<MethodNode>of()) {
      // These two put a suspend lambda's own arguments into fields.
      if (method.name.equals("create") || method.equals(invoke)) {
        addSaved(method, captured, indexes);
      }
    }
    return indexes;
  }

  private static void addSaved(MethodNode method, int first, Map<String, Integer> indexes) {
    int[] slots = Bytecode.slots(method);
    int loaded = -1;
    for (AbstractInsnNode node : Bytecode.of(method)) {
      for (int i = 0; i < slots.length - 1; i++) {
        loaded = Bytecode.loads(node, slots[i]) ? i : loaded;
      }
      if (node.getOpcode() == PUTFIELD && loaded >= 0) {
        indexes.put(((FieldInsnNode) node).name, first + loaded);
      }
    }
  }
}
