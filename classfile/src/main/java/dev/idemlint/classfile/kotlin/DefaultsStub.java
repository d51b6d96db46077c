package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.store.ConstantPool;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The method that fills in omitted arguments. It takes the real arguments, then bit masks that say
 * which were omitted, then a marker; and it ends by calling the real method.
 */
final class DefaultsStub implements Opcodes {
  static final String SUFFIX = "$default";
  private static final String MARKER = "Lkotlin/jvm/internal/DefaultConstructorMarker;)";

  /**
   * One default value.
   *
   * @param index which of the stub's arguments it is for
   * @param function a static method that takes all the real arguments and gives the value
   */
  record Default(int mask, int bit, int index, MethodNode function) {}

  private final ClassFile owner;
  private final MethodNode stub;
  private final MethodInsnNode target;

  private DefaultsStub(ClassFile owner, MethodNode stub, MethodInsnNode target) {
    this.owner = owner;
    this.stub = stub;
    this.target = target;
  }

  static boolean isStub(String name, String descriptor) {
    return descriptor.contains(MARKER)
        || (name.endsWith(SUFFIX) && descriptor.contains("ILjava/lang/Object;)"));
  }

  /** Null if it does not call the real method, as that of an inline function does not. */
  static @Nullable DefaultsStub of(ClassFile owner, MethodNode stub) {
    MethodInsnNode target = null;
    for (AbstractInsnNode node : stub.instructions) {
      if (node instanceof MethodInsnNode call && call.name.equals(stub.name.replace(SUFFIX, ""))) {
        target = withoutMarker(call);
      }
    }
    DefaultsStub found = target == null ? null : new DefaultsStub(owner, stub, target);
    return found != null && found.fitsTarget() ? found : null;
  }

  /**
   * A constructor that takes a value class is private, and is reached through one with a marker.
   */
  private static MethodInsnNode withoutMarker(MethodInsnNode call) {
    if (!call.desc.contains(MARKER)) {
      return call;
    }
    String descriptor = Bytecode.slice(call.desc, 0, Type.getArgumentCount(call.desc) - 1);
    return new MethodInsnNode(call.getOpcode(), call.owner, call.name, descriptor);
  }

  /** The call may be one of an overload, which an inline function happens to make. */
  private boolean fitsTarget() {
    List<String> own = BytecodeNames.parameterTypes(stub.desc);
    List<String> wanted = BytecodeNames.parameterTypes(target.desc);
    int count = arguments();
    return count < own.size()
        && own.subList(count - wanted.size(), count).equals(wanted)
        && own.subList(count, own.size() - 1).stream().allMatch("int"::equals)
        && own.size() - 1 - count <= (count + Integer.SIZE - 1) / Integer.SIZE;
  }

  MethodInsnNode target() {
    return new MethodInsnNode(target.getOpcode(), target.owner, target.name, target.desc);
  }

  /** How many of the stub's arguments are handed on, a receiver included. */
  int arguments() {
    boolean receiver = Bytecode.is(stub, ACC_STATIC) && target.getOpcode() != INVOKESTATIC;
    return Type.getArgumentCount(target.desc) + (receiver ? 1 : 0);
  }

  /** Each stands in the stub as {@code if ((mask & bit) != 0) argument = value}. */
  List<Default> defaults() {
    List<Default> all = new ArrayList<>();
    int[] slots = Bytecode.slots(stub);
    LineNumberNode line = null;
    for (AbstractInsnNode node : stub.instructions) {
      line = node instanceof LineNumberNode number ? number : line;
      if (node.getOpcode() != IAND) {
        continue;
      }
      Integer bit = Bytecode.intConstant(Bytecode.previous(node));
      if (bit != null
          && Bytecode.previous(Bytecode.previous(node)) instanceof VarInsnNode mask
          && indexOf(mask.var, slots) >= arguments()
          && Bytecode.next(node) instanceof JumpInsnNode skip
          && Bytecode.previous(skip.label) instanceof VarInsnNode store) {
        int index = indexOf(store.var, slots);
        MethodNode function = function(index, skip, store, line == null ? 0 : line.line);
        all.add(new Default(indexOf(mask.var, slots) - arguments(), bit, index, function));
      }
    }
    return all;
  }

  private static int indexOf(int slot, int[] slots) {
    for (int i = 0; i < slots.length - 1; i++) {
      if (slots[i] == slot) {
        return i;
      }
    }
    return -1;
  }

  private MethodNode function(int index, JumpInsnNode skip, VarInsnNode store, int line) {
    Type type = Type.getArgumentTypes(stub.desc)[index];
    Type[] parameters = Type.getArgumentTypes(Bytecode.slice(stub.desc, 0, arguments()));
    MethodNode function =
        new MethodNode(
            ACC_STATIC, nameOf(index), Type.getMethodDescriptor(type, parameters), null, null);
    Map<LabelNode, LabelNode> labels = new HashMap<>();
    List<AbstractInsnNode> nodes = new ArrayList<>();
    for (AbstractInsnNode node = skip.getNext(); !node.equals(store); node = node.getNext()) {
      nodes.add(node);
      if (node instanceof LabelNode label) {
        labels.put(label, new LabelNode());
      }
    }
    LabelNode start = new LabelNode();
    function.instructions.add(start);
    function.instructions.add(new LineNumberNode(line, start));
    nodes.forEach(node -> function.instructions.add(node.clone(labels)));
    function.instructions.add(new InsnNode(type.getOpcode(IRETURN)));
    for (TryCatchBlockNode range : stub.tryCatchBlocks) {
      if (labels.keySet().containsAll(List.of(range.start, range.end, range.handler))) {
        function.tryCatchBlocks.add(
            new TryCatchBlockNode(
                labels.get(range.start),
                labels.get(range.end),
                labels.get(range.handler),
                range.type));
      }
    }
    // A constructor's stub has `this` in slot 0, which no default value can use.
    Bytecode.renumber(function, slot -> slot - Bytecode.slots(stub)[0]);
    function.maxLocals = stub.maxLocals;
    return function;
  }

  private String nameOf(int index) {
    ClassFile.Member real = owner.resolve(target);
    int own = index - (arguments() - Type.getArgumentCount(target.desc));
    String parameter = real == null ? "" : Bytecode.parameterName(real.method(), own);
    boolean creates = target.name.equals(MethodDef.CONSTRUCTOR);
    String method =
        ConstantPool.searchName(creates ? BytecodeNames.binary(target.owner) : "", target.name);
    // Messages show the name, as the place where the value was made.
    return method + "(" + (parameter.isEmpty() ? "argument " + (own + 1) : parameter) + " = ...)";
  }
}
