package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Turns a finished frame into a {@link Body}: drops dead blocks and numbers what is left. */
final class Assembly {
  private final MethodDraft frame;
  private final Map<Label, Integer> blockNumbers = new LinkedHashMap<>();
  private final Map<Integer, Integer> variableNumbers = new HashMap<>();

  Assembly(MethodDraft frame) {
    this.frame = frame;
    Set<Label> reached = new HashSet<>();
    Deque<Label> pending = new ArrayDeque<>();
    pending.push(frame.blocks.get(0));
    while (!pending.isEmpty()) {
      Label block = pending.pop();
      if (reached.add(block)) {
        pending.addAll(block.successors);
        for (Label.Edge edge : liveHandlers(block)) {
          pending.push(edge.target());
        }
      }
    }
    for (Label block : frame.blocks) {
      if (reached.contains(block)) {
        blockNumbers.put(block, blockNumbers.size());
      }
    }
  }

  /** A block that does nothing throws nothing. */
  private static List<Label.Edge> liveHandlers(Label block) {
    boolean idle = block.instructions.isEmpty() && block.ending != Label.Ending.THROW;
    return idle ? List.of() : block.handlers;
  }

  int self() {
    return frame.self;
  }

  /** The variables of the surrounding code that this frame reads. */
  List<Integer> captured() {
    TreeSet<Integer> read = new TreeSet<>();
    for (Label block : blockNumbers.keySet()) {
      read.add(block.operand);
      for (Instruction instruction : block.instructions) {
        read.addAll(instruction.operands());
      }
    }
    return List.copyOf(read.subSet(0, frame.firstVariable));
  }

  void prepend(List<Instruction> instructions) {
    frame.blocks.get(0).instructions.addAll(0, instructions);
  }

  /** The {@code leading} variables become parameters, ahead of the declared ones. */
  Body toBody(boolean hasThis, List<Integer> leading) {
    if (hasThis) {
      variable(frame.self);
    }
    variables(leading);
    variables(frame.parameters);
    List<Block> blocks = new ArrayList<>();
    for (Label block : blockNumbers.keySet()) {
      List<Instruction> instructions = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        instructions.add(renumber(instruction));
      }
      List<Handler> handlers = new ArrayList<>();
      for (Label.Edge edge : liveHandlers(block)) {
        handlers.add(new Handler(edge.types(), variable(edge.variable()), number(edge.target())));
      }
      Place place = Objects.requireNonNullElse(block.place, frame.place());
      blocks.add(new Block(List.copyOf(instructions), exit(block), List.copyOf(handlers), place));
    }
    return new Body(List.copyOf(blocks), variableNumbers.size());
  }

  private Exit exit(Label block) {
    List<Label> next = block.successors;
    return switch (block.ending) {
      case GOTO -> new Exit.Goto(number(next.get(0)));
      case BRANCH ->
          new Exit.Branch(variable(block.operand), number(next.get(0)), number(next.get(1)));
      case RETURN -> new Exit.Return(variable(block.operand));
      case THROW -> new Exit.Throw(variable(block.operand));
    };
  }

  private int number(Label block) {
    return Objects.requireNonNull(blockNumbers.get(block));
  }

  private int variable(int old) {
    if (old == NONE) {
      return NONE;
    }
    Integer known = variableNumbers.putIfAbsent(old, variableNumbers.size());
    return known != null ? known : variableNumbers.size() - 1;
  }

  private List<Integer> variables(List<Integer> old) {
    List<Integer> renumbered = new ArrayList<>();
    for (int variable : old) {
      renumbered.add(variable(variable));
    }
    return List.copyOf(renumbered);
  }

  private Instruction renumber(Instruction instruction) {
    int result = variable(instruction.result());
    if (instruction instanceof Instruction.Load i) {
      return new Instruction.Load(result, i.value());
    } else if (instruction instanceof Instruction.Copy i) {
      return new Instruction.Copy(result, variable(i.source()));
    } else if (instruction instanceof Instruction.Combine i) {
      return new Instruction.Combine(result, i.operator(), variables(i.operands()), i.place());
    } else if (instruction instanceof Instruction.InstanceOf i) {
      return new Instruction.InstanceOf(result, variable(i.operand()), i.type());
    } else if (instruction instanceof Instruction.New i) {
      return new Instruction.New(result, i.type(), i.place());
    } else if (instruction instanceof Instruction.ReadField i) {
      return new Instruction.ReadField(result, variable(i.object()), i.field(), i.place());
    } else if (instruction instanceof Instruction.WriteField i) {
      return new Instruction.WriteField(
          variable(i.object()), i.field(), variable(i.value()), i.place());
    } else if (instruction instanceof Instruction.ReadElement i) {
      return new Instruction.ReadElement(
          result, variable(i.array()), variable(i.index()), i.place());
    } else if (instruction instanceof Instruction.WriteElement i) {
      return new Instruction.WriteElement(
          variable(i.array()), variable(i.index()), variable(i.value()), i.place());
    } else if (instruction instanceof Instruction.Call i) {
      return new Instruction.Call(
          result,
          variable(i.receiver()),
          i.method(),
          variables(i.arguments()),
          i.exact(),
          i.place());
    }
    Instruction.Lambda i = (Instruction.Lambda) instruction;
    return new Instruction.Lambda(result, i.body(), variables(i.operands()), i.type(), i.place());
  }
}
