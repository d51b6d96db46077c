package dev.idemlint.classfile.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Lowers the instructions that do not end a block. */
final class Steps implements Opcodes {
  /** The order in which the JVM lists the variants of an instruction. */
  private static final String SORTS = "IJFD";

  private static final String CONVERSIONS = "JFDIFDIJDIJFBCS";
  private static final String ARRAY_ELEMENTS = "ZCFDBSIJ";
  private static final List<Operator> ARITHMETIC =
      List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.OTHER);

  private final OperandStack machine;
  private final MethodLayout layout;
  private final Linker linker;
  private final BytecodeCalls calls;

  Steps(OperandStack machine, MethodLayout layout, Linker linker) {
    this.machine = machine;
    this.layout = layout;
    this.linker = linker;
    this.calls = new BytecodeCalls(machine, linker);
  }

  void lower(AbstractInsnNode node, int position) {
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call) {
      calls.lower(call);
    } else if (node instanceof InvokeDynamicInsnNode call) {
      calls.lower(call);
    } else if (node instanceof FieldInsnNode access) {
      field(access);
    } else if (node instanceof VarInsnNode access) {
      local(access, position);
    } else if (node instanceof IincInsnNode step) {
      int local = machine.local(step.var, ILOAD);
      Operator operator = step.incr < 0 ? Operator.SUBTRACT : Operator.ADD;
      int amount = machine.constant(Math.abs((long) step.incr));
      machine.booleans.isNumber(local);
      machine.store(local, machine.combine(operator, List.of(local, amount)));
    } else if (opcode >= ACONST_NULL && opcode <= LDC) {
      constant(node);
    } else if (opcode >= POP && opcode <= SWAP) {
      shuffle(opcode);
    } else if (opcode >= IADD && opcode <= DCMPG) {
      compute(opcode);
    } else if (opcode != NOP) {
      object(node);
    }
  }

  private void constant(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    Object value = Bytecode.intConstant(node);
    if (node instanceof LdcInsnNode ldc) {
      value = ldc.cst;
    } else if (opcode == LCONST_0 || opcode == LCONST_1) {
      value = (long) opcode - LCONST_0;
    } else if (opcode >= FCONST_0 && opcode <= FCONST_2) {
      value = (float) opcode - FCONST_0;
    } else if (opcode == DCONST_0 || opcode == DCONST_1) {
      value = (double) opcode - DCONST_0;
    }
    Object constant = BytecodeNames.constant(value);
    boolean known = constant != null || value == null;
    machine.push(known ? machine.constant(constant) : machine.combine(Operator.OTHER, List.of()));
    if (isWide(value)) {
      machine.push(NONE);
    }
  }

  private static boolean isWide(@Nullable Object constant) {
    return constant instanceof Long
        || constant instanceof Double
        || (constant instanceof ConstantDynamic dynamic && dynamic.getSize() == 2);
  }

  private void local(VarInsnNode access, int position) {
    int opcode = access.getOpcode();
    if (opcode <= ALOAD) {
      Type type = opcode == ILOAD ? layout.declaredType(access.var, position) : null;
      int local = machine.local(access.var, opcode);
      if (type != null && type.getSize() == 1) {
        machine.pushDeclared(local, type);
      } else {
        machine.push(local, sort(opcode - ILOAD));
      }
    } else {
      Type type = opcode == ISTORE ? layout.declaredType(access.var, position + 1) : null;
      int value = type != null ? machine.pop(type) : machine.pop();
      machine.store(machine.local(access.var, opcode - ISTORE + ILOAD), value);
    }
  }

  private void field(FieldInsnNode access) {
    FieldRef field = linker.field(access.owner, access.name, access.desc);
    Type type = Type.getType(access.desc);
    int opcode = access.getOpcode();
    if (opcode == GETFIELD || opcode == GETSTATIC) {
      int object = opcode == GETFIELD ? machine.pop() : NONE;
      machine.pushDeclared(
          machine.emit(new Instruction.ReadField(result(), object, field, machine.place)), type);
    } else {
      int value = machine.pop(type);
      int object = opcode == PUTFIELD ? machine.pop() : NONE;
      machine.emit(new Instruction.WriteField(object, field, value, machine.place));
    }
  }

  private void shuffle(int opcode) {
    List<Integer> stack = machine.stack;
    int height = stack.size();
    if (opcode == SWAP) {
      Collections.swap(stack, height - 1, height - 2);
    } else if (opcode <= POP2) {
      stack.subList(height - 1 - (opcode - POP), height).clear();
    } else {
      int count = 1 + (opcode - DUP) / 3;
      int passed = (opcode - DUP) % 3;
      stack.addAll(height - count - passed, new ArrayList<>(stack.subList(height - count, height)));
    }
  }

  private void compute(int opcode) {
    int right = machine.pop();
    if (opcode >= I2L && opcode <= I2S) {
      machine.push(right, Type.getType(CONVERSIONS.substring(opcode - I2L, opcode - I2L + 1)));
    } else if (opcode >= INEG && opcode <= DNEG) {
      machine.push(machine.combine(Operator.OTHER, List.of(right)), sort(opcode - INEG));
    } else if (opcode <= DREM) {
      Operator operator = ARITHMETIC.get((opcode - IADD) / 4);
      int result = machine.combine(operator, List.of(machine.pop(), right));
      machine.pushDeclared(result, sort((opcode - IADD) % 4));
    } else {
      Operator operator = opcode == IAND || opcode == LAND ? Operator.AND : Operator.OTHER;
      int result = machine.combine(operator, List.of(machine.pop(), right));
      machine.push(result, sort(opcode <= LXOR ? (opcode - ISHL) % 2 : 0));
    }
  }

  private void object(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode >= IALOAD && opcode <= SALOAD) {
      int index = machine.pop();
      Instruction read = new Instruction.ReadElement(result(), machine.pop(), index, machine.place);
      machine.push(machine.emit(read), sort(opcode - IALOAD));
      return;
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      int value = machine.pop();
      int index = machine.pop();
      machine.emit(new Instruction.WriteElement(machine.pop(), index, value, machine.place));
      return;
    }
    String type = node instanceof TypeInsnNode named ? BytecodeNames.binary(named.desc) : "";
    switch (opcode) {
      case NEW -> machine.pushUnmade(type);
      case ANEWARRAY -> create(type + "[]", 1);
      case NEWARRAY ->
          create(
              BytecodeNames.type(
                  "[" + ARRAY_ELEMENTS.charAt(((IntInsnNode) node).operand - T_BOOLEAN)),
              1);
      case MULTIANEWARRAY -> {
        MultiANewArrayInsnNode array = (MultiANewArrayInsnNode) node;
        create(BytecodeNames.type(array.desc), array.dims);
      }
      case ARRAYLENGTH ->
          machine.pushDeclared(
              machine.combine(Operator.OTHER, List.of(machine.pop())), Type.INT_TYPE);
      case INSTANCEOF ->
          machine.push(machine.emit(new Instruction.InstanceOf(result(), machine.pop(), type)));
      case MONITORENTER, MONITOREXIT -> machine.pop();
      case CHECKCAST -> {}
      default -> throw new IllegalStateException("unknown opcode " + opcode);
    }
  }

  private void create(String type, int dimensions) {
    for (int i = 0; i < dimensions; i++) {
      machine.pop();
    }
    machine.push(machine.emit(new Instruction.New(result(), type, machine.place)));
  }

  private int result() {
    return machine.graph.variable();
  }

  /** A type of the right size for the variant of an instruction. */
  private static Type sort(int variant) {
    return variant < SORTS.length()
        ? Type.getType(SORTS.substring(variant, variant + 1))
        : Type.INT_TYPE;
  }
}
