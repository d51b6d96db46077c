package dev.idemlint.classfile.lower;

import static dev.idemlint.core.ir.Instruction.NONE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeLambdas;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Lowers calls, and the language features that a compiler writes as calls. */
final class BytecodeCalls {
  private static final Set<String> BOXES =
      Set.of(
          "java/lang/Boolean",
          "java/lang/Byte",
          "java/lang/Character",
          "java/lang/Short",
          "java/lang/Integer",
          "java/lang/Long",
          "java/lang/Float",
          "java/lang/Double",
          "java/lang/Number");

  /** In a concatenation's recipe, stand for the next operand and the next constant. */
  private static final char OPERAND = 1;

  private static final char CONSTANT = 2;

  private final OperandStack machine;
  private final Linker linker;

  BytecodeCalls(OperandStack machine, Linker linker) {
    this.machine = machine;
    this.linker = linker;
  }

  void lower(MethodInsnNode call) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    Type returned = Type.getReturnType(call.desc);
    List<Integer> arguments = machine.pop(parameters);
    int receiver = call.getOpcode() == INVOKESTATIC ? NONE : machine.pop();
    if (BOXES.contains(call.owner) && isConversion(call.name, parameters)) {
      machine.push(receiver == NONE ? arguments.get(0) : receiver, returned);
      return;
    }
    MethodRef method =
        new MethodRef(
            BytecodeNames.binary(ownerOf(call)),
            call.name,
            BytecodeNames.parameterTypes(call.desc),
            returned.getClassName());
    machine.pushDeclared(
        call(receiver, method, arguments, call.getOpcode() == INVOKESPECIAL), returned);
  }

  /**
   * A compiler names {@code Object} for an inherited {@code hashCode}, and only a cast shows more.
   */
  private static String ownerOf(MethodInsnNode call) {
    return call.owner.equals("java/lang/Object")
            && call.desc.startsWith("()")
            && call.getPrevious() instanceof TypeInsnNode cast
            && cast.getOpcode() == CHECKCAST
        ? cast.desc
        : call.owner;
  }

  private static boolean isConversion(String name, Type[] parameters) {
    return parameters.length == 0
        ? name.endsWith("Value")
        : name.equals("valueOf") && parameters[0].getSort() < Type.ARRAY;
  }

  private int call(int receiver, MethodRef method, List<Integer> arguments, boolean exact) {
    int result = method.returnType().equals(Types.VOID) ? NONE : machine.graph.variable();
    return machine.emit(
        new Instruction.Call(result, receiver, method, arguments, exact, machine.place));
  }

  void lower(InvokeDynamicInsnNode call) {
    List<Integer> operands = machine.pop(Type.getArgumentTypes(call.desc));
    Type returned = Type.getReturnType(call.desc);
    Handle target = BytecodeLambdas.targetOf(call);
    int result;
    if (target != null) {
      result = lambda(target, operands, returned);
    } else if (call.bsm.getOwner().equals(Bytecode.CONCATENATION)) {
      result =
          machine.combine(
              Operator.CONCAT, call.bsmArgs.length == 0 ? operands : parts(call.bsmArgs, operands));
    } else if (call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
      result = recordMethod(call, operands);
    } else {
      result = machine.combine(Operator.OTHER, operands);
    }
    machine.pushDeclared(result, returned);
  }

  private int lambda(Handle target, List<Integer> captured, Type type) {
    MethodDef body = linker.function(target, machine.place);
    if (captured.size() > body.parameters().size()) {
      throw new IllegalStateException("a lambda captures more than its body takes");
    }
    Place here = machine.place;
    int line = Math.min(here.line(), body.place().line());
    Place span = new Place(here.path(), line, 0, Math.max(here.line(), body.place().endLine()), 0);
    return machine.emit(
        new Instruction.Lambda(
            machine.graph.variable(), body, captured, type.getClassName(), span));
  }

  private List<Integer> parts(Object[] recipe, List<Integer> operands) {
    List<Integer> parts = new ArrayList<>();
    Iterator<Integer> next = operands.iterator();
    int constants = 1;
    StringBuilder literal = new StringBuilder();
    String pattern = (String) recipe[0];
    for (int i = 0; i < pattern.length(); i++) {
      char character = pattern.charAt(i);
      if (character == OPERAND) {
        flush(literal, parts);
        parts.add(next.next());
      } else {
        literal.append(character == CONSTANT ? recipe[constants++] : character);
      }
    }
    flush(literal, parts);
    return parts;
  }

  private void flush(StringBuilder literal, List<Integer> parts) {
    if (!literal.isEmpty()) {
      parts.add(machine.constant(literal.toString()));
      literal.setLength(0);
    }
  }

  /** A record's {@code toString}, {@code hashCode} and {@code equals} use all its components. */
  private int recordMethod(InvokeDynamicInsnNode call, List<Integer> operands) {
    List<Integer> components = new ArrayList<>();
    for (Object argument : call.bsmArgs) {
      if (argument instanceof Handle getter) {
        FieldRef field = linker.field(getter.getOwner(), getter.getName(), getter.getDesc());
        components.add(
            machine.emit(
                new Instruction.ReadField(
                    machine.graph.variable(), operands.get(0), field, machine.place)));
      }
    }
    return machine.combine(
        call.name.equals("equals") ? Operator.OTHER : Operator.CONCAT, components);
  }
}
