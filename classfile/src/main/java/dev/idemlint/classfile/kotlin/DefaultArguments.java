package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns a call that omits arguments into one that computes them and calls the real method. So a
 * default is evaluated by the caller, outside the callee's own retry, and only if it is used.
 */
final class DefaultArguments implements Opcodes {
  private final MethodNode method;
  private final MethodInsnNode call;
  private final Type[] types;
  private final InsnList code = new InsnList();
  private final List<Integer> masks = new ArrayList<>();
  private final List<Integer> slots = new ArrayList<>();

  private DefaultArguments(MethodNode method, MethodInsnNode call) {
    this.method = method;
    this.call = call;
    this.types = Type.getArgumentTypes(call.desc);
  }

  static void expand(MethodNode method, ClassFile home) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof MethodInsnNode call && DefaultsStub.isStub(call.name, call.desc)) {
        ClassFile.Member found = home.resolve(call);
        DefaultsStub stub = found == null ? null : DefaultsStub.of(found.owner(), found.method());
        if (found == null || stub == null) {
          new DefaultArguments(method, call).expandUnseen();
        } else {
          new DefaultArguments(method, call).expand(found.owner().node().name, stub);
        }
      }
    }
  }

  /** Whether the value is a constant or a field, which the caller can get by itself. */
  static boolean isTrivial(MethodNode function) {
    List<AbstractInsnNode> steps = Bytecode.of(function);
    return (steps.size() == 2 && steps.get(0).getOpcode() <= LDC)
        || (steps.size() == 3
            && Bytecode.loads(steps.get(0), 0)
            && steps.get(1).getOpcode() == GETFIELD);
  }

  private void expand(String owner, DefaultsStub stub) {
    if (!takeArguments(stub.arguments())) {
      return;
    }
    for (DefaultsStub.Default value : stub.defaults()) {
      if ((masks.get(value.mask()) & value.bit()) == 0) {
        continue;
      }
      MethodNode function = value.function();
      if (isTrivial(function)) {
        List<AbstractInsnNode> steps = Bytecode.of(function);
        for (AbstractInsnNode step : steps.subList(0, steps.size() - 1)) {
          code.add(Bytecode.isLoad(step) ? access(0, ILOAD) : step.clone(Map.of()));
        }
      } else {
        loadArguments();
        code.add(new MethodInsnNode(INVOKESTATIC, owner, function.name, function.desc));
      }
      code.add(access(value.index(), ISTORE));
    }
    finish(stub.target());
  }

  /** A library's defaults are not known. The zero in place of a number must not pass for one. */
  private void expandUnseen() {
    int count = types.length - 2;
    if (count < 0 || types[count].getSort() != Type.INT || !takeArguments(count)) {
      return;
    }
    String owner = call.owner.replace(Signatures.DEFAULT_BODIES, "");
    String name = call.name.replace(DefaultsStub.SUFFIX, "");
    boolean member =
        !name.equals(MethodDef.CONSTRUCTOR)
            && count > 0
            && types[0].getInternalName().equals(owner);
    String descriptor = Bytecode.slice(call.desc, member ? 1 : 0, count);
    MethodInsnNode target =
        new MethodInsnNode(member ? INVOKEVIRTUAL : call.getOpcode(), owner, name, descriptor);
    int first = member || Signatures.looksLikeExtension(target) ? 1 : 0;
    for (int i = first; i < count; i++) {
      if (types[i].getSort() < Type.ARRAY && (masks.get(0) >> (i - first) & 1) != 0) {
        code.add(Bytecode.unknown(types[i]));
        code.add(access(i, ISTORE));
      }
    }
    finish(target);
  }

  /** Reads the masks, and moves the real arguments from the stack into slots of their own. */
  private boolean takeArguments(int count) {
    AbstractInsnNode marker = Bytecode.previous(call);
    AbstractInsnNode first = marker;
    AbstractInsnNode constant =
        marker.getOpcode() == ALOAD ? valueOf((VarInsnNode) marker) : marker;
    if (constant.getOpcode() != ACONST_NULL) {
      return false;
    }
    for (int i = count; i < types.length - 1; i++) {
      first = Bytecode.previous(first);
      constant = Bytecode.previous(constant);
      Integer mask = Bytecode.intConstant(constant);
      if (mask == null) {
        return false;
      }
      masks.add(0, mask);
    }
    Bytecode.remove(method, first, marker);
    for (int i = 0; i < count; i++) {
      slots.add(method.maxLocals++);
    }
    for (int i = count - 1; i >= 0; i--) {
      code.add(access(i, ISTORE));
    }
    return true;
  }

  /** If an argument suspends or loops, a constructor's arguments wait in slots, last one first. */
  private static AbstractInsnNode valueOf(VarInsnNode load) {
    AbstractInsnNode node = Bytecode.previous(load);
    while (Bytecode.exists(node) && !(node instanceof VarInsnNode store && store.var == load.var)) {
      node = Bytecode.previous(node);
    }
    return Bytecode.previous(node);
  }

  private void loadArguments() {
    for (int i = 0; i < slots.size(); i++) {
      code.add(access(i, ILOAD));
    }
  }

  private VarInsnNode access(int argument, int intOpcode) {
    return new VarInsnNode(types[argument].getOpcode(intOpcode), slots.get(argument));
  }

  private void finish(MethodInsnNode target) {
    loadArguments();
    code.add(target);
    method.instructions.insert(call, code);
    method.instructions.remove(call);
  }
}
