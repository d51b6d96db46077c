package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** One method or lambda under construction. */
final class MethodDraft {
  /** Far above what the 64 KB of a JVM method can hold. Nested {@code finally} code multiplies. */
  private static final int MAX_BLOCKS = 200_000;

  /** Variables below this number belong to the code around the frame, and are captured. */
  final int firstVariable;

  final int self;
  final List<Integer> parameters;
  final List<Label> blocks = new ArrayList<>();

  /** The statements that a jump can leave, innermost first. */
  final Deque<Enclosure> enclosures = new ArrayDeque<>();

  /** The exception edges of the blocks that are started from now on. */
  List<Label.Edge> handlers = List.of();

  private Label current = new Label();
  private Place place;

  MethodDraft(int firstVariable, int self, List<Integer> parameters, Place place) {
    this.firstVariable = firstVariable;
    this.self = self;
    this.parameters = parameters;
    this.place = place;
    blocks.add(current);
  }

  Place place() {
    return place;
  }

  void at(Place statement) {
    place = statement;
    if (current.place == null && current.instructions.isEmpty()) {
      current.place = statement;
    }
  }

  Label current() {
    return current;
  }

  void emit(Instruction instruction) {
    at(place);
    current.instructions.add(instruction);
  }

  /** Ends the current block and goes on writing in {@code next}. */
  void end(Label.Ending ending, int operand, List<Label> successors, Label next) {
    at(place);
    current.ending = ending;
    current.operand = operand;
    current.successors = successors;
    current = next;
    next.handlers = handlers;
    add(next);
  }

  void add(Label block) {
    if (blocks.size() == MAX_BLOCKS) {
      throw new CodeTooLargeException("a method has more than " + MAX_BLOCKS + " basic blocks");
    }
    blocks.add(block);
  }

  /** Goes to {@code target}, and goes on writing in {@code next}. */
  void jump(Label target, Label next) {
    end(Label.Ending.GOTO, NONE, List.of(target), next);
  }

  /** Goes to {@code target}. What is written next is unreachable. */
  void jump(Label target) {
    jump(target, new Label());
  }

  /** Falls through into {@code next}. */
  void start(Label next) {
    jump(next, next);
  }
}
