package dev.idemlint.core.build;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out on first use. Not for several threads. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> source;
  private @Nullable T value;

  public Lazy(Supplier<T> source) {
    this.source = source;
  }

  @Override
  public T get() {
    if (value == null) {
      value = source.get();
    }
    return value;
  }
}
