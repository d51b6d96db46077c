package dev.idemlint.core.build;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A front end's value that is worked out on first use, under the {@link FrontEndLock}. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> source;
  private volatile @Nullable T value;

  public Lazy(Supplier<T> source) {
    this.source = source;
  }

  @Override
  public T get() {
    T known = value;
    return known != null ? known : FrontEndLock.holding(this::workOut);
  }

  private T workOut() {
    T known = value;
    if (known == null) {
      known = source.get();
      value = known;
    }
    return known;
  }
}
