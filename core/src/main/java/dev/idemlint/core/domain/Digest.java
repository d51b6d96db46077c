package dev.idemlint.core.domain;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What is worked out about a value when it is made, so that no question walks its history.
 *
 * @param exact equal only for values that must be equal
 * @param loose also takes two answers to one question, or two readings of the clock, for the same
 * @param freshness one bit for each kind of fresh value that it is computed from
 * @param weight the size of its history as a tree, up to a million
 * @param fromInput whether something that the caller gave has a say in it
 * @param marks the marks of all the nodes that have a say in it
 */
public record Digest(
    long exact, long loose, int freshness, int weight, boolean fromInput, int marks) {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final int HEAVIEST = 1_000_000;
  private static final AtomicLong SERIALS = new AtomicLong();

  /** The digest of a function of the parts, which the seed tells from other functions. */
  static Digest of(long seed, List<Value> parts) {
    long exact = seed;
    long loose = seed;
    int freshness = 0;
    int weight = 1;
    boolean fromInput = false;
    int marks = 0;
    for (int i = 0; i < parts.size(); i++) {
      Digest part = parts.get(i).digest();
      exact = mix(exact, part.exact);
      loose = mix(loose, part.loose);
      freshness |= part.freshness;
      weight = Math.min(HEAVIEST, weight + part.weight);
      fromInput |= part.fromInput;
      marks |= part.marks;
    }
    return new Digest(exact, loose, freshness, weight, fromInput, marks);
  }

  /** A hash that no other value has. */
  static long unique() {
    return mix(2, SERIALS.incrementAndGet());
  }

  public static long mix(long hash, long next) {
    return (Long.rotateLeft(hash, 27) ^ next) * MULTIPLIER;
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave one process.
  public static int bit(Enum<?> constant) {
    return 1 << constant.ordinal();
  }
}
