package dev.idemlint.classfile.lower;

import dev.idemlint.core.ir.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The JVM has no booleans: only its use shows that a 0 or 1 was written as one. */
final class Booleans {
  private record Site(List<Instruction> instructions, int index, boolean value) {}

  private final Map<Integer, Site> candidates = new HashMap<>();
  private final Map<Integer, List<Integer>> sources = new HashMap<>();
  private final Deque<Integer> used = new ArrayDeque<>();
  private final BitSet numbers = new BitSet();

  /** Notes the constant that is about to be added to the instructions. */
  void loaded(int variable, long value, List<Instruction> instructions) {
    if (value == 0 || value == 1) {
      candidates.put(variable, new Site(instructions, instructions.size(), value == 1));
    } else {
      numbers.set(variable);
    }
  }

  void copied(int variable, int source) {
    sources.computeIfAbsent(variable, unused -> new ArrayList<>()).add(source);
    numbers.set(variable, numbers.get(variable) || numbers.get(source));
  }

  void usedAsBoolean(int variable) {
    used.add(variable);
  }

  void isNumber(int variable) {
    numbers.set(variable);
  }

  /** Whether the variable has held a number so far. */
  boolean wasNumber(int variable) {
    return numbers.get(variable);
  }

  /** Rewrites the constants that reach a use as a boolean, but never through a number. */
  void settle() {
    while (!used.isEmpty()) {
      int variable = used.pop();
      Site site = candidates.remove(variable);
      List<Integer> copied = sources.remove(variable);
      if (site != null) {
        site.instructions.set(site.index, new Instruction.Load(variable, site.value));
      } else if (copied != null && !numbers.get(variable)) {
        used.addAll(copied);
      }
    }
  }
}
