package dev.idemlint.core.value;

import dev.idemlint.core.ir.Types;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value that is known outright. */
public final class Constant implements Value {
  /** Also the zero and the false of a field that was never written. */
  public static final Constant NULL = new Constant(null);

  private final @Nullable Object value;
  private final List<Value> parts;
  private final @Nullable Moment birth;

  public Constant(@Nullable Object value) {
    this(value, List.of(), null);
  }

  /**
   * Makes a constant with its history.
   *
   * @param parts the constants that it was folded from
   * @param birth for a flag, where it was set: a later test of it implies what held there
   */
  public Constant(@Nullable Object value, List<Value> parts, @Nullable Moment birth) {
    this.value = value;
    this.parts = parts;
    this.birth = birth;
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

  public @Nullable Moment birth() {
    return birth;
  }

  /** Class files spell booleans as numbers. */
  public boolean isTrue() {
    return value != null && !value.equals(false) && !value.equals(0L);
  }

  @Override
  public List<Value> parts() {
    return parts;
  }

  @Override
  public String type() {
    return value instanceof String ? Types.STRING : value instanceof Long ? "long" : Types.UNKNOWN;
  }

  boolean isInterchangeableWith(Constant other) {
    return Objects.equals(value, other.value) && birth == other.birth;
  }
}
