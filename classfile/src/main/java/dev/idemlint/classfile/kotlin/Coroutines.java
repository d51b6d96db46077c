package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Undoes the state machine of a suspend function or lambda. If no call ever suspends, the ways back
 * in are dead, nothing needs saving, and the source's control flow is what remains.
 */
final class Coroutines implements Opcodes {
  static final String LAMBDA_BODY = "invokeSuspend";
  static final String CONTINUATION = "Lkotlin/coroutines/Continuation;";

  private final MethodNode method;
  private final BitSet continuations = new BitSet();

  private Coroutines(MethodNode method) {
    this.method = method;
  }

  static boolean isSuspending(String descriptor) {
    return descriptor.endsWith(CONTINUATION + ")Ljava/lang/Object;");
  }

  static String withoutLastParameter(String descriptor) {
    return Bytecode.slice(descriptor, 0, Type.getArgumentCount(descriptor) - 1);
  }

  static void undo(MethodNode method) {
    Coroutines undoing = new Coroutines(method);
    if (isSuspending(method.desc)) {
      int[] slots = Bytecode.slots(method);
      undoing.continuations.set(slots[slots.length - 2]);
    } else if (method.name.equals(LAMBDA_BODY)) {
      undoing.continuations.set(0);
    } else {
      return;
    }
    undoing.removeDispatch();
    undoing.removeSuspensions();
    undoing.shortenFunctionCalls();
    undoing.forgetContinuations();
  }

  private void removeDispatch() {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof TableSwitchInsnNode dispatch
          && Bytecode.previous(dispatch) instanceof FieldInsnNode label
          && label.name.equals("label")
          && Bytecode.previous(label) instanceof VarInsnNode state) {
        continuations.set(state.var);
        removePrologue(label.owner);
        AbstractInsnNode check = Bytecode.next(Bytecode.next(dispatch.labels.get(0)));
        if (Bytecode.calls(check, "kotlin/ResultKt", "throwOnFailure")) {
          Bytecode.remove(method, Bytecode.previous(check), check);
        }
        Bytecode.remove(method, state, label);
        Bytecode.replace(method, dispatch, new JumpInsnNode(GOTO, dispatch.labels.get(0)));
        removeSaving(label.owner, state.var);
        return;
      }
    }
  }

  /** A named function starts by finding or making the object that holds its state. */
  private void removePrologue(String stateClass) {
    List<AbstractInsnNode> code = Bytecode.of(method);
    for (int i = 1; i < code.size(); i++) {
      if (code.get(i) instanceof TypeInsnNode test
          && test.getOpcode() == INSTANCEOF
          && test.desc.equals(stateClass)) {
        for (AbstractInsnNode node : code.subList(i, code.size())) {
          if (node instanceof FieldInsnNode read && read.name.equals("result")) {
            Bytecode.remove(method, code.get(i - 1), Bytecode.next(read));
            return;
          }
        }
      }
    }
  }

  private void removeSaving(String stateClass, int stateSlot) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof FieldInsnNode save
          && save.getOpcode() == PUTFIELD
          && save.owner.equals(stateClass)) {
        AbstractInsnNode value = Bytecode.previous(save);
        while (Bytecode.exists(value) && !Bytecode.isLoad(value) && value.getOpcode() > LDC) {
          value = Bytecode.previous(value);
        }
        if (Bytecode.loads(Bytecode.previous(value), stateSlot)) {
          Bytecode.remove(method, Bytecode.previous(value), save);
        }
      }
    }
  }

  /** Each test for the marker {@code COROUTINE_SUSPENDED} now fails. */
  private void removeSuspensions() {
    int markerSlot = -1;
    for (AbstractInsnNode node : Bytecode.of(method)) {
      boolean asked =
          Bytecode.calls(
              node, "kotlin/coroutines/intrinsics/IntrinsicsKt", "getCOROUTINE_SUSPENDED");
      JumpInsnNode test = asked || Bytecode.loads(node, markerSlot) ? testAfter(node) : null;
      if (test != null) {
        Bytecode.replace(method, node, new InsnNode(POP));
        if (test.getOpcode() == IF_ACMPNE) {
          test.setOpcode(GOTO);
        } else {
          method.instructions.remove(test);
        }
      } else if (asked) {
        if (Bytecode.next(node) instanceof VarInsnNode store && store.getOpcode() == ASTORE) {
          markerSlot = store.var;
        }
        Bytecode.replace(method, node, new InsnNode(ACONST_NULL));
      }
    }
  }

  private static @Nullable JumpInsnNode testAfter(AbstractInsnNode node) {
    return Bytecode.next(node) instanceof JumpInsnNode test
            && (test.getOpcode() == IF_ACMPNE || test.getOpcode() == IF_ACMPEQ)
        ? test
        : null;
  }

  /** Slot 0 is spared: in a suspend lambda it also leads to what was captured. */
  private void forgetContinuations() {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof VarInsnNode load
          && load.getOpcode() == ALOAD
          && continuations.get(load.var)
          && (load.var > 0 || Bytecode.is(method, ACC_STATIC))) {
        Bytecode.replace(method, load, new InsnNode(ACONST_NULL));
      }
    }
  }

  /** A suspend function value takes the continuation as an {@code Object} like any other. */
  private void shortenFunctionCalls() {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof MethodInsnNode call && call.owner.startsWith(ClosureClass.FUNCTION)) {
        AbstractInsnNode cast = Bytecode.previous(call);
        AbstractInsnNode last = cast.getOpcode() == CHECKCAST ? Bytecode.previous(cast) : cast;
        if (last.getOpcode() == ALOAD
            && continuations.get(((VarInsnNode) last).var)
            && !call.desc.startsWith("()")) {
          Bytecode.remove(method, last, cast);
          call.desc = withoutLastParameter(call.desc);
          call.owner = ClosureClass.FUNCTION + Type.getArgumentCount(call.desc);
        }
      }
    }
  }
}
