package dev.idemlint.core.machine;

import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Scope;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * All that is known on a path, local variables aside.
 *
 * @param past what may have happened on the way
 * @param reachable false after a throw, or on a branch that cannot be taken
 */
public record State(Heap heap, Facts facts, Outcome outcome, Set<Event> past, boolean reachable) {
  public static final State START =
      new State(Heap.EMPTY, Facts.NONE, Outcome.UNSENT, Set.of(), true);

  /** Something that a later step needs to know has happened. */
  public sealed interface Event permits Send, Forked, Changed {}

  /** A task has been started. */
  public record Forked(Scope fork) implements Event {}

  /** A versioned entity has a change that has not been flushed. */
  public record Changed() implements Event {}

  public State with(Heap heap) {
    return new State(heap, facts, outcome, past, reachable);
  }

  public State with(Facts facts) {
    return new State(heap, facts, outcome, past, reachable);
  }

  public State with(Outcome outcome) {
    return new State(heap, facts, outcome, past, reachable);
  }

  public State after(Event event) {
    Set<Event> more = new LinkedHashSet<>(past);
    more.add(event);
    return new State(heap, facts, outcome, more, reachable);
  }

  public State without(Event event) {
    Set<Event> fewer = new LinkedHashSet<>(past);
    fewer.remove(event);
    return new State(heap, facts, outcome, fewer, reachable);
  }

  public State unreachable() {
    return new State(heap, facts, outcome, past, false);
  }

  State join(State other, Heap.Unwritten unwritten) {
    if (!other.reachable || !reachable) {
      return reachable ? this : other;
    }
    Set<Event> both = past;
    if (past != other.past && !past.containsAll(other.past)) {
      both = new LinkedHashSet<>(past);
      both.addAll(other.past);
    }
    return new State(
        heap.join(other.heap, unwritten),
        facts.join(other.facts),
        outcome.or(other.outcome),
        both,
        true);
  }
}
