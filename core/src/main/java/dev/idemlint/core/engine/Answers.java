package dev.idemlint.core.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The questions of the current analysis with their answers, each worked out once. */
final class Answers {
  /**
   * A question, and the answer that it once had. Classes and methods are compared by identity,
   * since a front end makes new ones for whatever has changed.
   */
  static final class Answer {
    private final Object subject;
    private final Supplier<?> question;
    private final Object value;
    private int confirmedIn;

    private Answer(Object subject, Supplier<?> question, int analysis) {
      this.subject = subject;
      this.question = question;
      this.value = question.get();
      this.confirmedIn = analysis;
    }
  }

  private Map<Object, Answer> current = new HashMap<>();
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
  <T> T ask(Object subject, Supplier<T> question, Set<Answer> notes) {
    Answer answer = now(subject, question);
    notes.add(answer);
    return (T) answer.value;
  }

  /** Stops at the first change, so that no later question is put about a class that is gone. */
  boolean stillHold(Set<Answer> notes) {
    for (Answer answer : notes) {
      if (answer.confirmedIn != analysis) {
        if (!answer.value.equals(now(answer.subject, answer.question).value)) {
          return false;
        }
        answer.confirmedIn = analysis;
        current.put(answer.subject, answer);
      }
    }
    return true;
  }

  private Answer now(Object subject, Supplier<?> question) {
    Answer answer = current.get(subject);
    if (answer == null) {
      answer = new Answer(subject, question, analysis);
      current.put(subject, answer);
    }
    return answer;
  }
}
