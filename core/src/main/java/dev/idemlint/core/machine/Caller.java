package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a method can ask about the values that it was given. Each answer is noted, and the summary
 * serves every later call that would give the same answers.
 */
public interface Caller {
  /** The caller of a framework, which has given nothing and written nothing. */
  Caller NOBODY =
      new Caller() {
        @Override
        public @Nullable Value slot(Node owner, Slot slot) {
          return null;
        }

        @Override
        public List<Slot> slots(Node owner) {
          return List.of();
        }

        @Override
        public List<Slot> announcedSlots(Node input) {
          return List.of();
        }

        @Override
        public List<Value> parts(Node input) {
          return List.of();
        }

        @Override
        public Value constant(Node input) {
          return input;
        }

        @Override
        public String label(Node input) {
          return "";
        }

        @Override
        public void examine(Value value) {}

        @Override
        public Map<Slot, Boolean> outline(Node input) {
          return Map.of();
        }

        @Override
        public boolean isExhausted() {
          return false;
        }
      };

  /** What a slot of an input or a long-lived object held at the call, if it was seen to be set. */
  @Nullable Value slot(Node owner, Slot slot);

  /** The slots that were seen to be set. */
  List<Slot> slots(Node owner);

  /** An input's slots, each with whether its value may have slots of its own. */
  Map<Slot, Boolean> outline(Node input);

  /** Those of an input's slots that are known without a question: its notes and what it carries. */
  List<Slot> announcedSlots(Node input);

  List<Value> parts(Node input);

  /** The constants that an input stands for. */
  Value constant(Node input);

  /** The name of what gave an input. */
  String label(Node input);

  /**
   * Notes that the outcome depends on what the value really is, so that a vague input will not do.
   */
  void examine(Value value);

  /** Whether a question has gone unanswered, because there were too many. */
  boolean isExhausted();
}
