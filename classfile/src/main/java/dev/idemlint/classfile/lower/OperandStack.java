package dev.idemlint.classfile.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * The JVM's operand stack and local slots, holding variables in place of values. As in the JVM, a
 * long or double takes two places on the stack; the upper one is {@code NONE}.
 */
final class OperandStack {
  final Graph graph;
  final Booleans booleans = new Booleans();
  List<Integer> stack = new ArrayList<>();
  Graph.Node block;
  Place place;

  private final Map<Integer, Integer> locals = new HashMap<>();
  private final Map<Integer, Instruction> unmade = new HashMap<>();

  OperandStack(Graph graph, Place place) {
    this.graph = graph;
    this.block = graph.node(-1, place);
    this.place = place;
  }

  /** Writes an instruction, and gives its result. */
  int emit(Instruction instruction) {
    graph.grow(1);
    block.instructions.add(instruction);
    return instruction.result();
  }

  int constant(@Nullable Object value) {
    int result = graph.variable();
    if (value instanceof Long number) {
      booleans.loaded(result, number, block.instructions);
    }
    return emit(new Instruction.Load(result, value));
  }

  int combine(Operator operator, List<Integer> operands) {
    return emit(new Instruction.Combine(graph.variable(), operator, List.copyOf(operands), place));
  }

  int copy(int source) {
    return emit(new Instruction.Copy(graph.variable(), source));
  }

  /** Assigns to a variable that has several sources: a local, or a stack where paths meet. */
  void merge(int variable, int source) {
    booleans.copied(variable, source);
    emit(new Instruction.Copy(variable, source));
  }

  void push(int variable, Type type) {
    if (type.getSize() > 0) {
      stack.add(variable);
    }
    if (type.getSize() > 1) {
      stack.add(NONE);
    }
  }

  void push(int variable) {
    stack.add(variable);
  }

  /** Pushes a result whose declared type is known. */
  void pushDeclared(int variable, Type type) {
    if (type.getSort() > Type.BOOLEAN && type.getSort() <= Type.DOUBLE) {
      booleans.isNumber(variable);
    }
    push(variable, type);
  }

  /** Pushes an object that is made when it is first used: after its constructor's arguments. */
  void pushUnmade(String type) {
    Instruction.New creation = new Instruction.New(graph.variable(), type, place);
    unmade.put(creation.result(), creation);
    push(creation.result());
  }

  boolean isUnmade(int variable) {
    return unmade.containsKey(variable);
  }

  /** Pops one value of either size. */
  int pop() {
    int top = stack.remove(stack.size() - 1);
    int variable = top == NONE ? stack.remove(stack.size() - 1) : top;
    if (variable == NONE) {
      throw new IllegalStateException("half of a wide value");
    }
    Instruction creation = unmade.remove(variable);
    if (creation != null) {
      emit(creation);
    }
    return variable;
  }

  int pop(Type type) {
    int variable = pop();
    if (type.getSort() == Type.BOOLEAN) {
      booleans.usedAsBoolean(variable);
    }
    return variable;
  }

  List<Integer> pop(Type[] types) {
    Integer[] values = new Integer[types.length];
    for (int i = types.length - 1; i >= 0; i--) {
      values[i] = pop(types[i]);
    }
    return List.of(values);
  }

  /** A slot is used again for unrelated values; those of different sorts are kept apart. */
  int local(int slot, int loadOpcode) {
    return locals.computeIfAbsent(slot << 8 | loadOpcode, unused -> graph.variable());
  }

  void store(int local, int value) {
    graph.grow(stack.size());
    if (stack.contains(local)) {
      int old = copy(local);
      stack.replaceAll(variable -> variable == local ? old : variable);
    }
    merge(local, value);
  }
}
