package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.History;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a method ends.
 *
 * @param value its result or its exception; null for whatever a library may throw
 * @param writes to the objects that its caller can reach
 */
public record Ending(
    boolean returns,
    @Nullable Value value,
    List<Write> writes,
    Facts facts,
    Outcome outcome,
    History history) {
  public record Write(Value object, Map<Slot, Value> slots) {}
}
