package dev.idemlint.core.domain;

/**
 * All that is known on a path, local variables aside.
 *
 * @param reachable false after a throw, or on a branch that cannot be taken
 */
public record State(Heap heap, Facts facts, Outcome outcome, History history, boolean reachable) {
  public static final State START =
      new State(Heap.EMPTY, Facts.NONE, Outcome.UNSENT, History.NONE, true);

  public State with(Heap value) {
    return new State(value, facts, outcome, history, reachable);
  }

  public State with(Facts value) {
    return new State(heap, value, outcome, history, reachable);
  }

  public State with(Fact fact) {
    return with(facts.with(fact));
  }

  public State with(Outcome value) {
    return new State(heap, facts, value, history, reachable);
  }

  public State with(History value) {
    return new State(heap, facts, outcome, value, reachable);
  }

  public State unreachable() {
    return new State(heap, facts, outcome, history, false);
  }

  public State join(State other, Heap.Unwritten unwritten) {
    if (!other.reachable || !reachable) {
      return reachable ? this : other;
    }
    return new State(
        heap.join(other.heap, unwritten),
        facts.join(other.facts),
        outcome.or(other.outcome),
        history.or(other.history),
        true);
  }
}
