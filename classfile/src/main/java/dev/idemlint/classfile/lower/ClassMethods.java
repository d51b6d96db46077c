package dev.idemlint.classfile.lower;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACC_VARARGS;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeLambdas;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.classfile.store.Damage;
import dev.idemlint.core.build.BuiltMethod;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods and lambda bodies of one class. */
public final class ClassMethods implements Linker {
  private final CompiledClass owner;
  private final Map<MethodDef, MethodNode> code = new LinkedHashMap<>();
  private final List<MethodDef> declared;
  private final Map<String, MethodNode> lambdaCode = new HashMap<>();
  private final Map<MethodNode, MethodDef> lambdas = new HashMap<>();

  ClassMethods(CompiledClass owner, ClassNode type) {
    this.owner = owner;
    Set<String> functions = functionsIn(type);
    for (MethodNode method : type.methods) {
      String key = type.name + "." + method.name + method.desc;
      if (Bytecode.is(method, ACC_PRIVATE | ACC_SYNTHETIC) && functions.contains(key)) {
        lambdaCode.put(key, method);
      } else if (!method.name.equals("$deserializeLambda$")) {
        IntSummaryStatistics lines = linesOf(method);
        int first = lines.getCount() == 0 ? 0 : lines.getMin();
        Place place = owner.source().method(method.name, first, owner.place());
        code.put(define(method, place, false), method);
      }
    }
    declared = List.copyOf(code.keySet());
  }

  private static Set<String> functionsIn(ClassNode type) {
    Set<String> keys = new HashSet<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions) {
        Handle target = BytecodeLambdas.targetOf(node);
        if (target != null) {
          keys.add(keyOf(target));
        }
      }
    }
    return keys;
  }

  private static String keyOf(Handle method) {
    return method.getOwner() + "." + method.getName() + method.getDesc();
  }

  List<MethodDef> declared() {
    return declared;
  }

  /** The bytecode of a declared method. */
  public MethodNode codeOf(MethodDef method) {
    return code.getOrDefault(method, new MethodNode());
  }

  /** The bytecode of a lambda's body, or null if the target is an ordinary method. */
  public @Nullable MethodNode lambdaCode(Handle target) {
    return lambdaCode.get(keyOf(target));
  }

  @Override
  public FieldRef field(String type, String name, String descriptor) {
    String declarer = owner.file().declarerOf(type, name);
    return new FieldRef(
        BytecodeNames.binary(declarer), name.intern(), BytecodeNames.type(descriptor));
  }

  @Override
  public MethodDef function(Handle target, Place place) {
    MethodNode body = lambdaCode(target);
    if (body == null) {
      return define(BytecodeLambdas.forwarder(target), place, true);
    }
    IntSummaryStatistics lines = linesOf(body);
    Place span =
        lines.getCount() == 0
            ? place
            : new Place(place.path(), lines.getMin(), 0, lines.getMax(), 0);
    return lambdas.computeIfAbsent(body, unused -> define(body, span, true));
  }

  private MethodDef define(MethodNode method, Place place, boolean lambda) {
    Set<Modifier> modifiers = CompiledClass.modifiersOf(method.access);
    List<Parameter> parameters = parametersOf(method, place);
    if (lambda) {
      modifiers.addAll(List.of(Modifier.STATIC, Modifier.LAMBDA));
      if (!Bytecode.is(method, ACC_STATIC)) {
        parameters.add(0, new Parameter("this", owner.name(), List.of()));
      }
    }
    if (Bytecode.is(method, ACC_BRIDGE)) {
      modifiers.add(Modifier.FORWARDER);
    }
    if (Bytecode.is(method, ACC_VARARGS) && !parameters.isEmpty()) {
      modifiers.add(Modifier.VARARGS);
    }
    List<Annotation> annotations =
        BytecodeAnnotations.of(
            method.visibleAnnotations,
            method.invisibleAnnotations,
            type -> owner.source().annotation(type, place));
    String returned = Type.getReturnType(method.desc).getClassName();
    return new BuiltMethod(
        owner,
        method.name,
        place,
        modifiers,
        annotations,
        parameters,
        returned,
        () -> lower(method, place));
  }

  private @Nullable Body lower(MethodNode method, Place place) {
    if (method.instructions.size() == 0) {
      return null;
    }
    try {
      return Damage.guard(() -> new BytecodeLowering(method, place, this).lower());
    } catch (Damage e) {
      owner.report(e);
      return null;
    }
  }

  private static List<Parameter> parametersOf(MethodNode method, Place place) {
    List<String> types = BytecodeNames.parameterTypes(method.desc);
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      int fromEnd = types.size() - i;
      List<Annotation> annotations =
          BytecodeAnnotations.of(
              annotationsAt(
                  method.visibleParameterAnnotations,
                  method.visibleAnnotableParameterCount,
                  i,
                  fromEnd),
              annotationsAt(
                  method.invisibleParameterAnnotations,
                  method.invisibleAnnotableParameterCount,
                  i,
                  fromEnd),
              type -> place);
      parameters.add(new Parameter(Bytecode.parameterName(method, i), types.get(i), annotations));
    }
    return parameters;
  }

  /** The table leaves out the parameters that a compiler puts first, such as an outer instance. */
  private static @Nullable List<AnnotationNode> annotationsAt(
      List<AnnotationNode> @Nullable [] table, int listed, int index, int fromEnd) {
    int row = listed > 0 && listed < index + fromEnd ? listed - fromEnd : index;
    return table == null || row < 0 || row >= table.length ? null : table[row];
  }

  private static IntSummaryStatistics linesOf(MethodNode method) {
    IntSummaryStatistics lines = new IntSummaryStatistics();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode number && number.line > 0) {
        lines.accept(number.line);
      }
    }
    return lines;
  }
}
