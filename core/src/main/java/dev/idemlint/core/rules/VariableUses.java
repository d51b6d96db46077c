package dev.idemlint.core.rules;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one method's variables are assigned and read. */
final class VariableUses {
  /**
   * A place in the method's code.
   *
   * @param instruction null for the block's exit
   */
  record Position(int block, int index, @Nullable Instruction instruction) {}

  private final MethodDef method;
  private final List<Block> blocks;
  private final List<Position> positions = new ArrayList<>();

  VariableUses(MethodDef method) {
    this.method = method;
    Body body = method.body();
    blocks = body == null ? List.of() : body.blocks();
    for (int block = 0; block < blocks.size(); block++) {
      List<Instruction> code = blocks.get(block).instructions();
      for (int index = 0; index <= code.size(); index++) {
        positions.add(new Position(block, index, index < code.size() ? code.get(index) : null));
      }
    }
  }

  List<Block> blocks() {
    return blocks;
  }

  List<Position> assignments(int variable) {
    return positions.stream()
        .filter(at -> at.instruction() != null && at.instruction().result() == variable)
        .toList();
  }

  /** An instruction that reads the variable twice is listed twice. */
  List<Position> reads(int variable) {
    return positions.stream()
        .flatMap(at -> operands(at).stream().filter(it -> it == variable).map(unused -> at))
        .toList();
  }

  /** The variables, and those that they are made from by instructions of some kind. */
  List<Integer> sourcesOf(List<Integer> variables, Predicate<Instruction> through) {
    List<Integer> sources = new ArrayList<>(variables);
    Set<Integer> seen = new HashSet<>(variables);
    for (int i = 0; i < sources.size(); i++) {
      assignments(sources.get(i)).stream()
          .filter(at -> through.test(Objects.requireNonNull(at.instruction())))
          .flatMap(at -> operands(at).stream())
          .filter(seen::add)
          .forEach(sources::add);
    }
    return sources;
  }

  /** A lambda has {@code this} as the first value that it captures, if it uses it. */
  boolean isThis(int variable) {
    boolean capturesThis =
        method.is(Modifier.LAMBDA)
            && !method.parameters().isEmpty()
            && method.parameters().get(0).type().equals(method.owner().name());
    return variable == 0 && (capturesThis || !method.is(Modifier.STATIC));
  }

  /** The calls at a place. There are several where code was copied, as a {@code finally} is. */
  List<Position> calls(Place place) {
    return positions.stream()
        .filter(
            at -> at.instruction() instanceof Instruction.Call call && call.place().equals(place))
        .toList();
  }

  /** The lambdas and objects that are made at a place. */
  List<Position> creations(Place place) {
    return positions.stream()
        .filter(
            at ->
                (at.instruction() instanceof Instruction.Lambda lambda
                        && lambda.place().equals(place))
                    || (at.instruction() instanceof Instruction.New made
                        && made.place().equals(place)))
        .toList();
  }

  /** Whether a block can be reached with no exception on the way. */
  boolean isOutsideHandlers(int block) {
    List<Integer> reached = new ArrayList<>(List.of(0));
    Set<Integer> seen = new HashSet<>(reached);
    for (int i = 0; i < reached.size(); i++) {
      Exit exit = blocks.get(reached.get(i)).exit();
      if (exit instanceof Exit.Goto jump && seen.add(jump.target())) {
        reached.add(jump.target());
      } else if (exit instanceof Exit.Branch branch) {
        Stream.of(branch.whenTrue(), branch.whenFalse()).filter(seen::add).forEach(reached::add);
      }
    }
    return seen.contains(block);
  }

  private List<Integer> operands(Position at) {
    Exit exit = blocks.get(at.block()).exit();
    if (at.instruction() != null) {
      return at.instruction().operands();
    } else if (exit instanceof Exit.Branch branch) {
      return List.of(branch.condition());
    } else if (exit instanceof Exit.Return end) {
      return List.of(end.value());
    }
    return exit instanceof Exit.Throw failure ? List.of(failure.exception()) : List.of();
  }
}
