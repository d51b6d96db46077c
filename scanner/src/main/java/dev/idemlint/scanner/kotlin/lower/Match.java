package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A candidate that can take a call's arguments.
 *
 * @param bySlot the arguments for each parameter; none where its default counts
 * @param score negative if their types do not suit it
 */
record Match(Candidate candidate, List<List<Argument>> bySlot, int score) {
  private static final int MISFIT = -1_000;

  /** Null if their number or their names rule it out. */
  static @Nullable Match of(Candidate candidate, List<Argument> arguments, Members members) {
    List<CallTarget.Slot> slots = candidate.callee().slots();
    List<List<Argument>> bySlot = new ArrayList<>();
    slots.forEach(slot -> bySlot.add(new ArrayList<>(1)));
    int score = 100;
    int next = 0;
    for (Argument argument : arguments) {
      int position =
          argument.isTrailing()
              ? slots.size() - 1
              : argument.name().isEmpty() ? next : named(slots, argument.name());
      if (position < 0 || position >= slots.size()) {
        return null;
      }
      CallTarget.Slot slot = slots.get(position);
      if (!bySlot.get(position).isEmpty() && !slot.isVararg()) {
        return null;
      }
      bySlot.get(position).add(argument);
      next = slot.isVararg() ? position : position + 1;
      int fit = Fit.of(wanted(slot, argument), argument, members);
      score += fit < 0 ? MISFIT : fit * 2;
    }
    for (int i = 0; i < slots.size(); i++) {
      CallTarget.Slot slot = slots.get(i);
      if (slot.isVararg() || bySlot.get(i).isEmpty()) {
        if (!slot.isVararg() && !slot.defaultValue().exists()) {
          return null;
        }
        score -= slot.isVararg() ? 3 : 1;
      }
    }
    return new Match(candidate, bySlot, score);
  }

  /** The type that a parameter wants of one of its arguments. */
  static JavaType wanted(CallTarget.Slot slot, Argument argument) {
    return slot.isVararg() && !isWhole(argument) ? slot.type().element() : slot.type();
  }

  /** Whether it is the array itself, where it goes to variable arguments. */
  static boolean isWhole(Argument argument) {
    return argument.isSpread() || !argument.name().isEmpty();
  }

  private static int named(List<CallTarget.Slot> slots, String name) {
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).name().equals(name)) {
        return i;
      }
    }
    return -1;
  }

  boolean fits() {
    return score >= 0;
  }
}
