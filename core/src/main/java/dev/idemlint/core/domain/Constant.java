package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Types;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value that is known outright. */
public final class Constant extends Value {
  /** Also the zero and the false of a field that was never written. */
  public static final Constant NULL = new Constant(null);

  private final @Nullable Object value;
  private final @Nullable Point setAt;

  public Constant(@Nullable Object value) {
    this(value, 1, null);
  }

  /**
   * Makes a constant with its history.
   *
   * @param weight how many constants it was folded from
   * @param setAt for a flag, where it was set: a later test of it implies what held there
   */
  public Constant(@Nullable Object value, int weight, @Nullable Point setAt) {
    super(List.of(), digestOf(value, weight));
    this.value = value;
    this.setAt = setAt;
  }

  private static Digest digestOf(@Nullable Object value, int weight) {
    String text = String.valueOf(value);
    long hash = 1;
    for (int i = 0; i < text.length(); i++) {
      hash = Digest.mix(hash, text.charAt(i));
    }
    return new Digest(hash, hash, 0, Math.min(weight, Short.MAX_VALUE), false, 0);
  }

  public static @Nullable String text(Value value) {
    return value instanceof Constant constant && constant.value instanceof String text
        ? text
        : null;
  }

  public static @Nullable Long number(Value value) {
    return value instanceof Constant constant && constant.value instanceof Long it ? it : null;
  }

  public static boolean isNull(Value value) {
    return value instanceof Constant constant && constant.value == null;
  }

  public @Nullable Object value() {
    return value;
  }

  public @Nullable Point setAt() {
    return setAt;
  }

  /** Class files spell booleans as numbers. */
  public boolean isTrue() {
    return value != null && !value.equals(false) && !value.equals(0L);
  }

  @Override
  public String type() {
    return value instanceof String ? Types.STRING : value instanceof Long ? "long" : Types.UNKNOWN;
  }

  boolean isInterchangeableWith(Constant other) {
    return Objects.equals(value, other.value) && setAt == other.setAt;
  }
}
