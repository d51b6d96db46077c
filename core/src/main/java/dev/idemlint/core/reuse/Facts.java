package dev.idemlint.core.reuse;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The questions of the current analysis with their answers, each worked out once. */
final class Facts {
  /**
   * A question, and the answer that it once had. Classes and methods are compared by identity,
   * since a front end makes new ones for whatever has changed.
   */
  static final class Fact {
    private final Object subject;
    private final Supplier<?> question;
    private final Object answer;
    private int confirmedIn;

    private Fact(Object subject, Supplier<?> question, int analysis) {
      this.subject = subject;
      this.question = question;
      this.answer = question.get();
      this.confirmedIn = analysis;
    }
  }

  private Map<Object, Fact> current = new HashMap<>();
  private int analysis;

  void startAnalysis() {
    current = new HashMap<>();
    analysis++;
  }

  /**
   * Answers a question, and notes that on behalf of the one who asks.
   *
   * @param subject equal for equal questions, and only for those
   * @param question must ask the program of the analysis in which it is run
   */
  @SuppressWarnings("unchecked") // One subject always comes with one kind of question.
  <T> T ask(Object subject, Supplier<T> question, Set<Fact> notes) {
    Fact fact = now(subject, question);
    notes.add(fact);
    return (T) fact.answer;
  }

  /** Stops at the first change, so that no later question is put about a class that is gone. */
  boolean stillHold(Set<Fact> notes) {
    for (Fact fact : notes) {
      if (fact.confirmedIn != analysis) {
        if (!fact.answer.equals(now(fact.subject, fact.question).answer)) {
          return false;
        }
        fact.confirmedIn = analysis;
        current.put(fact.subject, fact);
      }
    }
    return true;
  }

  private Fact now(Object subject, Supplier<?> question) {
    Fact fact = current.get(subject);
    if (fact == null) {
      fact = new Fact(subject, question, analysis);
      current.put(subject, fact);
    }
    return fact;
  }
}
