package dev.idemlint.classfile.lower;

import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The blocks of a body while they are written, in any order. */
final class Graph {
  private static final int MAX_SIZE = 1_000_000;

  /** A block that gets its number at the end. */
  static final class Node {
    final List<Instruction> instructions = new ArrayList<>();
    final int position;
    final Place place;
    List<Supplier<Handler>> handlers = List.of();
    @Nullable Supplier<Exit> exit;
    int number;

    private Node(int position, Place place) {
      this.position = position;
      this.place = place;
    }

    void jump(Node target) {
      exit = () -> new Exit.Goto(target.number);
    }
  }

  private final List<Node> nodes = new ArrayList<>();
  private int variables;
  private int size;

  /** Blocks are ordered by their position in the bytecode, which is the order of the source. */
  Node node(int position, Place place) {
    grow(1);
    Node node = new Node(position, place);
    nodes.add(node);
    return node;
  }

  int variable() {
    return variables++;
  }

  /** Counts work, which a hostile method can make quadratic in its length. */
  void grow(int steps) {
    size += steps;
    if (size > MAX_SIZE) {
      throw new CodeTooLargeException("a method is past the limit of 1,000,000 steps and edges");
    }
  }

  Body toBody() {
    nodes.sort(Comparator.comparingInt(node -> node.position));
    for (int i = 0; i < nodes.size(); i++) {
      nodes.get(i).number = i;
    }
    List<Block> blocks = new ArrayList<>();
    for (Node node : nodes) {
      if (node.exit == null) {
        throw new IllegalStateException("the code runs past its end");
      }
      Concatenations.restore(node.instructions);
      List<Handler> handlers = node.handlers.stream().map(Supplier::get).toList();
      blocks.add(new Block(List.copyOf(node.instructions), node.exit.get(), handlers, node.place));
    }
    return new Body(List.copyOf(blocks), variables);
  }
}
