package dev.idemlint.core.domain;

/**
 * What may have happened on the paths to a point.
 *
 * @param last the sends whose outcome the path has
 * @param unflushed whether a versioned entity has a change that has not been written
 */
public record History(Numbers sends, Numbers last, Numbers forks, boolean unflushed) {
  public static final History NONE = new History(Numbers.NONE, Numbers.NONE, Numbers.NONE, false);

  public History afterSend(int number) {
    return new History(sends.with(number), Numbers.NONE.with(number), forks, unflushed);
  }

  public History afterFork(int number) {
    return new History(sends, last, forks.with(number), unflushed);
  }

  public History withUnflushed(boolean value) {
    return new History(sends, last, forks, value);
  }

  @SuppressWarnings("ReferenceEquality") // Only a shortcut.
  public History or(History other) {
    return this == other
        ? this
        : new History(
            sends.or(other.sends),
            last.or(other.last),
            forks.or(other.forks),
            unflushed || other.unflushed);
  }
}
