package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block under construction, which can be jumped to before its code is written. */
public final class Label {
  /** An exception edge. */
  record Edge(List<String> types, int variable, Label target) {}

  enum Ending {
    GOTO,
    BRANCH,
    RETURN,
    THROW
  }

  final List<Instruction> instructions = new ArrayList<>();
  List<Edge> handlers = List.of();
  Ending ending = Ending.RETURN;
  int operand = NONE;
  List<Label> successors = List.of();
  @Nullable Place place;

  Label() {}
}
