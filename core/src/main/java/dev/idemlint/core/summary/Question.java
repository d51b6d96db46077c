package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Slot;
import org.jspecify.annotations.Nullable;

/**
 * What a callee asks about an input or a long-lived object.
 *
 * @param input the input's number, or -1
 * @param shared the long-lived object, if it is about one
 */
public record Question(Topic topic, int input, @Nullable Node shared, @Nullable Slot slot) {
  /** What is asked for. */
  public enum Topic {
    SLOT,
    SLOTS,
    OUTLINE,
    PARTS,
    CONSTANT,
    LABEL
  }

  static Question about(Node node, Topic topic, @Nullable Slot slot) {
    return new Question(topic, node.inputNumber(), node.isInput() ? null : node, slot);
  }
}
