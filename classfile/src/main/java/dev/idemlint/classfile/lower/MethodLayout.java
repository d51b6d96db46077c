package dev.idemlint.classfile.lower;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's instructions by position: their lines, and where blocks start and paths meet. */
final class MethodLayout {
  private final MethodNode method;
  private final Graph graph;
  private final List<AbstractInsnNode> code = new ArrayList<>();
  private final int[] positions;
  private final int[] lines;
  private final int[] arrivals;
  private final BitSet starts = new BitSet();

  MethodLayout(MethodNode method, Graph graph, int firstLine) {
    this.method = method;
    this.graph = graph;
    positions = new int[method.instructions.size()];
    lines = new int[positions.length + 1];
    int line = firstLine;
    int index = 0;
    for (AbstractInsnNode node : method.instructions) {
      positions[index++] = code.size();
      if (node instanceof LineNumberNode number && number.line > 0) {
        line = number.line;
      } else if (node.getOpcode() >= 0) {
        lines[code.size()] = line;
        code.add(node);
      }
    }
    for (TryCatchBlockNode range : method.tryCatchBlocks) {
      starts.set(positionOf(range.start));
      starts.set(positionOf(range.end));
      starts.set(positionOf(range.handler));
    }
    arrivals = new int[code.size() + 1];
    countArrivals();
  }

  /** Dead code, such as a coroutine's ways back in, must not make a block look like a join. */
  private void countArrivals() {
    Deque<Integer> open = new ArrayDeque<>(List.of(0));
    BitSet seen = new BitSet();
    for (TryCatchBlockNode range : method.tryCatchBlocks) {
      if (!seen.get(positionOf(range.handler))) {
        seen.set(positionOf(range.handler));
        open.add(positionOf(range.handler));
      }
    }
    while (!open.isEmpty()) {
      int at = open.pop();
      if (arrivals[at]++ > 0 || at == code.size()) {
        continue;
      }
      AbstractInsnNode node = code.get(at);
      for (LabelNode target : Bytecode.targets(node)) {
        starts.set(positionOf(target));
        open.push(positionOf(target));
      }
      if (!Bytecode.endsFlow(node)) {
        open.push(at + 1);
      }
    }
  }

  AbstractInsnNode at(int position) {
    return code.get(position);
  }

  int positionOf(AbstractInsnNode node) {
    return positions[method.instructions.indexOf(node)];
  }

  /**
   * javac gives a concatenation or method reference no line of its own. In a chain of calls it is
   * then on the line of the call that it is an argument of.
   */
  int lineAt(int position) {
    if (position >= code.size() || code.get(position).getOpcode() != INVOKEDYNAMIC) {
      return lines[position];
    }
    int user = position + 1;
    while (user < code.size() - 1 && code.get(user).getOpcode() <= ALOAD) {
      user++;
    }
    boolean argument =
        user < code.size()
            && code.get(user) instanceof MethodInsnNode call
            && Type.getArgumentCount(call.desc) >= user - position;
    return argument ? Math.max(lines[position], lines[user]) : lines[position];
  }

  @Nullable Type declaredType(int slot, int position) {
    if (method.localVariables != null) {
      for (LocalVariableNode local : method.localVariables) {
        if (local.index == slot
            && positionOf(local.start) <= position
            && position <= positionOf(local.end)) {
          return Type.getType(local.desc);
        }
      }
    }
    return null;
  }

  boolean startsBlock(int position) {
    return starts.get(position);
  }

  boolean isJoin(int position) {
    return arrivals[position] > 1;
  }

  /** The caught types by handler position, innermost first. No type means any. */
  Map<Integer, List<String>> handlersAt(int position) {
    graph.grow(method.tryCatchBlocks.size() / 16);
    Map<Integer, List<String>> handlers = new LinkedHashMap<>();
    for (TryCatchBlockNode range : method.tryCatchBlocks) {
      int start = positionOf(range.start);
      int handler = positionOf(range.handler);
      // The handlers of finally and synchronized guard their own start, which is no loop.
      boolean own = start <= handler && handler <= position;
      if (start <= position && position < positionOf(range.end) && !own) {
        graph.grow(1);
        List<String> types = handlers.computeIfAbsent(handler, unused -> new ArrayList<>());
        if (range.type != null && !types.contains(BytecodeNames.binary(range.type))) {
          types.add(BytecodeNames.binary(range.type));
        }
      }
    }
    return handlers;
  }
}
