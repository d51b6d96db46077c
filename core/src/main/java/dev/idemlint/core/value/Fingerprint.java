package dev.idemlint.core.value;

import java.util.HashMap;
import java.util.Map;

/** A hash that is equal for two values that were worked out alike from the same things. */
public final class Fingerprint {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final boolean exact;
  private final Map<Value, Long> known = new HashMap<>();

  private Fingerprint(boolean exact) {
    this.exact = exact;
  }

  /** Equal only if the values must be equal. */
  public static long exact(Value value) {
    return new Fingerprint(true).hash(value);
  }

  /** Also takes two answers to one question, or two readings of the clock, for the same. */
  public static long loose(Value value) {
    return new Fingerprint(false).hash(value);
  }

  private long hash(Value value) {
    if (value instanceof Constant constant) {
      long hash = 1;
      for (char letter : String.valueOf(constant.value()).toCharArray()) {
        hash = mix(hash, letter);
      }
      return hash;
    }
    Long hash = known.get(value);
    if (hash == null) {
      hash = isOpaque(value) ? mix(2, identity(value)) : structure(value);
      known.put(value, hash);
    }
    return hash;
  }

  private static long identity(Value value) {
    return value instanceof Node node && node.id() != 0
        ? node.id()
        : -1L - System.identityHashCode(value);
  }

  private boolean isOpaque(Value value) {
    if (!(value instanceof Node node)) {
      // Which option is taken may differ from pass to pass.
      return exact && (!(value instanceof Choice) || Choice.withoutNull(value).size() > 1);
    }
    if (node.is(Node.Flag.OLD)) {
      return true;
    }
    return switch (node.origin()) {
      case DERIVED, BUILT, OBJECT, KEY, PERIOD, SYMBOL -> false;
      case PARAMETER, COMPONENT, ITEM -> !node.is(Node.Flag.PROPERTY);
      case COUNTER -> exact;
      case FRESH, ANSWER, SKIPPED, UNKNOWN -> exact && !node.is(Node.Flag.PROPERTY);
    };
  }

  private long structure(Value value) {
    long hash = value instanceof Node node ? node.label().hashCode() : 3;
    for (Value part : value.parts()) {
      hash = mix(hash, hash(part));
    }
    return hash;
  }

  private static long mix(long hash, long next) {
    return (Long.rotateLeft(hash, 27) ^ next) * MULTIPLIER;
  }
}
