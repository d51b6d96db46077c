package dev.idemlint.core.machine;

import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Something that is handed a value, and may give it back later.
 *
 * @param object the receiver, or null for a static call
 */
public record Keeper(Kind kind, String type, @Nullable Value object) {
  public static final Keeper DATABASE = new Keeper(Kind.STORAGE, Types.UNKNOWN, null);

  /** How long it keeps things. */
  public enum Kind {
    STORAGE,
    /** A collaborator that cannot be seen into, and may well be storage. */
    UNSEEN,
    /** A context or a log's map, which is gone with the process. */
    MEMORY
  }

  /** Whether the value is, or comes from, one of this keeper's answers. */
  public boolean gave(Value value) {
    Value source = object;
    // `redis.opsForValue()` gives a new view of one store each time.
    while (source instanceof Node view
        && view.origin() == Origin.ANSWER
        && !view.is(Node.Flag.PROPERTY)
        && !view.parts().isEmpty()) {
      source = view.parts().get(0);
    }
    Value store = source;
    return Sources.anyInfluence(
        value,
        node ->
            store == null
                ? node.maker().equals(type)
                : node.origin() == Origin.ANSWER && Sources.influencing(node).contains(store));
  }
}
