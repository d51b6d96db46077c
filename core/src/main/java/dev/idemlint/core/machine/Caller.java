package dev.idemlint.core.machine;

/**
 * What a method can ask about the values that it was given. Each answer is noted, and the summary
 * serves every later call that would give the same answers.
 */
public interface Caller {
  /** What a slot of an input or a long-lived object held at the call, if it was seen to be set. */
  @Nullable Value slot(Node owner, Slot slot);
  /** The slots that were seen to be set. */
  List<Slot> slots(Node owner);
  /** Those of an input's slots that are known without a question: its notes and what it carries. */
  List<Slot> announcedSlots(Node input);
  List<Value> parts(Node input);
  /** The constants that an input stands for. */
  Value constant(Node input);
  /** The name of what gave an input. */
  String label(Node input);
  /** Whether a question has gone unanswered, because there were too many. */
  boolean isExhausted();
}
