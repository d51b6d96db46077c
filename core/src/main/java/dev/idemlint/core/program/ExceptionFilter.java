package dev.idemlint.core.program;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads what a retry's filter, such as {@code e -> e instanceof A || isB(e)}, lets through. */
public final class ExceptionFilter {
  private static final int MOST_HELPERS = 2;
  private static final int MOST_VISITS = 200;

  /** A block, on a path where every test of a type has failed and so these variables are false. */
  private record Visit(int block, Set<Integer> falsehoods) {}

  private final Codebase codebase;
  private final List<String> tested = new ArrayList<>();

  private ExceptionFilter(Codebase codebase) {
    this.codebase = codebase;
  }

  /** The types that it tests for, and an unknown one if it may accept any other. */
  public static List<String> accepted(MethodDef filter, Codebase codebase) {
    ExceptionFilter reader = new ExceptionFilter(codebase);
    if (!reader.refusesOthers(filter, MOST_HELPERS) || reader.tested.isEmpty()) {
      reader.tested.add(Types.UNKNOWN);
    }
    return reader.tested;
  }

  private boolean refusesOthers(MethodDef filter, int depth) {
    Body body = filter.body();
    if (body == null) {
      return false;
    }
    List<Visit> visits = new ArrayList<>(List.of(new Visit(0, Set.of())));
    boolean refuses = true;
    for (int i = 0; i < visits.size() && i < MOST_VISITS; i++) {
      Block block = body.blocks().get(visits.get(i).block);
      Set<Integer> falsehoods = new HashSet<>(visits.get(i).falsehoods);
      for (Instruction instruction : block.instructions()) {
        if (givesFalse(instruction, falsehoods, filter, depth)) {
          falsehoods.add(instruction.result());
        } else {
          falsehoods.remove(instruction.result());
        }
      }
      refuses &= !(block.exit() instanceof Exit.Return end) || falsehoods.contains(end.value());
      successors(block.exit(), falsehoods).stream()
          .map(next -> new Visit(next, falsehoods))
          .filter(next -> !visits.contains(next))
          .forEachOrdered(visits::add);
    }
    return refuses && visits.size() <= MOST_VISITS;
  }

  private static List<Integer> successors(Exit exit, Set<Integer> falsehoods) {
    return exit instanceof Exit.Branch branch && falsehoods.contains(branch.condition())
        ? List.of(branch.whenFalse())
        : exit.successors();
  }

  private boolean givesFalse(
      Instruction instruction, Set<Integer> falsehoods, MethodDef filter, int depth) {
    if (instruction instanceof Instruction.InstanceOf test) {
      tested.add(test.type());
      return true;
    } else if (instruction instanceof Instruction.Load load) {
      return load.value() == null || load.value().equals(false) || load.value().equals(0L);
    } else if (instruction instanceof Instruction.Copy copy) {
      return falsehoods.contains(copy.source());
    } else if (instruction instanceof Instruction.Call call && depth > 0) {
      List<MethodDef> helpers = codebase.hierarchy().overrides().targets(call, filter.owner());
      return helpers.size() == 1 && refusesOthers(helpers.get(0), depth - 1);
    }
    return false;
  }
}
