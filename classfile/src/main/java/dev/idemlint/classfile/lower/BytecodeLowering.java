package dev.idemlint.classfile.lower;

import static dev.idemlint.core.ir.Instruction.NONE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.lower.Graph.Node;
import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Turns a method's control flow into blocks. Only code that can be reached is lowered. */
final class BytecodeLowering {
  /** For each jump from IFEQ on, the test under which it is not taken: the one in the source. */
  private static final List<Operator> STAYS =
      List.of(
          Operator.NOT_EQUAL,
          Operator.EQUAL,
          Operator.GREATER_OR_EQUAL,
          Operator.LESS,
          Operator.LESS_OR_EQUAL,
          Operator.GREATER);

  /** A block with the variables that hold the stack on its entry. */
  private record Start(Node node, List<Integer> stack) {}

  private final MethodNode method;
  private final String path;
  private final Graph graph = new Graph();
  private final OperandStack machine;
  private final MethodLayout layout;
  private final Steps steps;
  private final Map<Integer, Start> starts = new TreeMap<>();
  private final TreeMap<Integer, Start> open = new TreeMap<>();

  BytecodeLowering(MethodNode method, Place place, Linker linker) {
    this.method = method;
    this.path = place.path();
    this.machine = new OperandStack(graph, place);
    this.layout = new MethodLayout(method, graph, place.line());
    this.steps = new Steps(machine, layout, linker);
  }

  Body lower() {
    if (!Bytecode.is(method, ACC_STATIC)) {
      machine.local(0, ALOAD);
    }
    Type[] types = Type.getArgumentTypes(method.desc);
    int[] slots = Bytecode.slots(method);
    for (int i = 0; i < types.length; i++) {
      machine.local(slots[i], types[i].getOpcode(ILOAD));
    }
    jump(0);
    while (!open.isEmpty()) {
      Map.Entry<Integer, Start> next = open.pollFirstEntry();
      lowerBlock(next.getKey(), next.getValue());
    }
    machine.booleans.settle();
    return graph.toBody();
  }

  private void lowerBlock(int first, Start start) {
    machine.block = start.node;
    machine.stack = new ArrayList<>(start.stack);
    List<Supplier<Handler>> handlers = new ArrayList<>();
    layout
        .handlersAt(first)
        .forEach(
            (position, types) -> {
              Start target = starts.get(position);
              Start handler = target != null ? target : start(position, List.of(graph.variable()));
              int exception = handler.stack.get(0);
              handlers.add(() -> new Handler(List.copyOf(types), exception, handler.node.number));
            });
    start.node.handlers = handlers;
    for (int at = first; start.node.exit == null; at++) {
      if (at > first && layout.startsBlock(at)) {
        jump(at);
      } else {
        machine.place = placeAt(at);
        lower(layout.at(at), at);
      }
    }
  }

  private void lower(AbstractInsnNode node, int at) {
    int opcode = node.getOpcode();
    if (opcode == JSR) {
      throw new CodeTooLargeException("it has subroutines, last written by compilers for Java 5");
    } else if (opcode == GOTO) {
      jump(layout.positionOf(((JumpInsnNode) node).label));
    } else if (node instanceof JumpInsnNode jump) {
      branch(jump, at);
    } else if (opcode >= LCMP && opcode <= DCMPG && comparesWithZero(at + 1)) {
      // Two longs or floats are compared in two steps.
      JumpInsnNode jump = (JumpInsnNode) layout.at(at + 1);
      branch(compare(jump.getOpcode() - IFEQ, machine.pop()), at + 2, jump.label);
    } else if (node instanceof TableSwitchInsnNode || node instanceof LookupSwitchInsnNode) {
      select(node, at);
    } else if (opcode == ATHROW) {
      Exit exit = new Exit.Throw(machine.pop());
      machine.block.exit = () -> exit;
    } else if (opcode >= IRETURN && opcode <= RETURN) {
      Type type = Type.getReturnType(method.desc);
      Exit exit = new Exit.Return(opcode == RETURN ? NONE : machine.pop(type));
      machine.block.exit = () -> exit;
    } else {
      steps.lower(node, at);
    }
  }

  private boolean comparesWithZero(int at) {
    int opcode = layout.at(at).getOpcode();
    return opcode >= IFEQ && opcode <= IFLE && !layout.startsBlock(at);
  }

  private void branch(JumpInsnNode jump, int at) {
    int opcode = jump.getOpcode();
    int top = machine.stack.get(machine.stack.size() - 1);
    if (opcode == IFNULL || opcode == IFNONNULL) {
      branch(compare(opcode - IFNULL, machine.constant(null)), at + 1, jump.label);
    } else if (opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE) {
      branch(compare((opcode - IF_ICMPEQ) % STAYS.size(), machine.pop()), at + 1, jump.label);
    } else if (opcode > IFNE || isNumber(top, at)) {
      branch(compare(opcode - IFEQ, machine.constant(0L)), at + 1, jump.label);
    } else if (opcode == IFEQ) {
      branch(machine.pop(Type.BOOLEAN_TYPE), at + 1, jump.label);
    } else {
      int condition = machine.pop(Type.BOOLEAN_TYPE);
      branch(condition, edge(layout.positionOf(jump.label)), edge(at + 1));
    }
  }

  /** A slot that once held a number may hold a boolean now. */
  private boolean isNumber(int tested, int at) {
    Type declared =
        at > 0 && layout.at(at - 1) instanceof VarInsnNode load && load.getOpcode() == ILOAD
            ? layout.declaredType(load.var, at - 1)
            : null;
    return declared != null
        ? declared.getSort() != Type.BOOLEAN
        : machine.booleans.wasNumber(tested);
  }

  private int compare(int test, int right) {
    return machine.combine(STAYS.get(test), List.of(machine.pop(), right));
  }

  private void branch(int condition, int whenTrue, LabelNode whenFalse) {
    branch(condition, edge(whenTrue), edge(layout.positionOf(whenFalse)));
  }

  private void branch(int condition, Node whenTrue, Node whenFalse) {
    machine.block.exit = () -> new Exit.Branch(condition, whenTrue.number, whenFalse.number);
  }

  private void select(AbstractInsnNode node, int at) {
    int selector = machine.pop();
    List<LabelNode> targets = Bytecode.targets(node);
    List<Integer> keys = Bytecode.keys(node);
    int otherwise = layout.positionOf(targets.get(targets.size() - 1));
    for (int i = 0; i < targets.size() - 1; i++) {
      int target = layout.positionOf(targets.get(i));
      if (target != otherwise) {
        long key = keys.get(i);
        Node next = graph.node(at, machine.place);
        next.handlers = machine.block.handlers;
        int matches = machine.combine(Operator.EQUAL, List.of(selector, machine.constant(key)));
        branch(matches, edge(target), next);
        machine.block = next;
      }
    }
    jump(otherwise);
  }

  /** Where a branch goes. The stack is moved on the edge, once the test's outcome is known. */
  private Node edge(int target) {
    if (machine.stack.isEmpty() || !layout.isJoin(target)) {
      return arrive(target);
    }
    Node from = machine.block;
    Node between = graph.node(from.position, machine.place);
    machine.block = between;
    jump(target);
    machine.block = from;
    return between;
  }

  private void jump(int target) {
    machine.block.jump(arrive(target));
  }

  private Node arrive(int target) {
    graph.grow(machine.stack.size());
    Start start = starts.get(target);
    if (start == null) {
      List<Integer> stack = new ArrayList<>(machine.stack);
      if (layout.isJoin(target)) {
        stack.replaceAll(
            variable ->
                variable == NONE || machine.isUnmade(variable) ? variable : graph.variable());
      }
      start = start(target, stack);
    }
    if (start.stack.size() != machine.stack.size()) {
      throw new IllegalStateException("paths meet with stacks of different heights");
    }
    for (int i = 0; i < start.stack.size(); i++) {
      int variable = start.stack.get(i);
      int source = machine.stack.get(i);
      if (variable != source && variable != NONE && source != NONE) {
        machine.merge(variable, source);
      }
    }
    return start.node;
  }

  private Start start(int position, List<Integer> stack) {
    Start start = new Start(graph.node(position, placeAt(position)), stack);
    starts.put(position, start);
    open.put(position, start);
    return start;
  }

  private Place placeAt(int position) {
    int line = layout.lineAt(position);
    Place last = machine.place;
    return last.line() == line && last.endLine() == line ? last : Place.ofLine(path, line);
  }
}
