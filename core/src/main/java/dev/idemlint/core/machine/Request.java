package dev.idemlint.core.machine;

import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call would send.
 *
 * @param operation how a report names it, such as {@code Charge.create}
 * @param keys nodes of origin {@code KEY}
 * @param content what it says, without its key, headers and credentials
 * @param url the last part of its URL that was given, or null as a constant
 * @param ownKey when the SDK made a key of its own in a request object that can be sent again
 */
public record Request(
    String operation,
    Channel channel,
    List<Node> keys,
    KeyNeed need,
    Value content,
    Value url,
    @Nullable Moment ownKey) {
  /** What carries the request. */
  public enum Channel {
    SDK,
    HTTP,
    /** No send is in sight: setting the key stands for one. */
    IMPLIED
  }

  /** What it means if there is no key. */
  public enum KeyNeed {
    /** It is a payment, and all its options are in sight. */
    MISSING,
    /** It is a payment, with options from code that cannot be seen. */
    HIDDEN,
    /** It is not known to be a payment. */
    NONE
  }

  public boolean isPaymentWrite() {
    return !keys.isEmpty() || need != KeyNeed.NONE;
  }

  /** Whether it is a payment write, and not one that has only a deduplication token. */
  public boolean movesMoney() {
    return need != KeyNeed.NONE || keys.stream().anyMatch(key -> KeyKind.of(key) != KeyKind.TOKEN);
  }

  public boolean lacksKey() {
    return keys.isEmpty() && need == KeyNeed.MISSING;
  }
}
