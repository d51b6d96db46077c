package dev.idemlint.classfile.store;

import dev.idemlint.core.build.CodeTooLargeException;
import java.util.function.Supplier;

/** A class file makes no sense, or is past a limit. The message is a clause that says which. */
public final class Damage extends Exception {
  private static final long serialVersionUID = 1;

  private Damage(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * Runs work that trusts a class file's content. ASM does not validate: bad counts and offsets
   * show as any exception, as endless recursion or as one absurd allocation.
   */
  public static <T> T guard(Supplier<T> work) throws Damage {
    try {
      return work.get();
    } catch (CodeTooLargeException e) {
      throw new Damage(String.valueOf(e.getMessage()), e);
    } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
      throw new Damage("it is damaged, or in a class-file format that is too new", e);
    }
  }
}
