package dev.idemlint.scanner.source.text;

import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.finding.Problem;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What has gone wrong in the work on one file. */
public final class FailedWork {
  /** Sorted, since threads may come upon them in any order. */
  private final Set<String> failures = new TreeSet<>();

  /** Does some work on the file. If that fails, the file has a problem. */
  public <T> T attempt(Supplier<T> work, T otherwise) {
    try {
      return work.get();
    } catch (SyntaxException e) {
      addSyntaxError(String.valueOf(e.getMessage()));
    } catch (CodeTooLargeException e) {
      failures.add("not analysed: " + e.getMessage() + "; split the code, or exclude the file");
    } catch (StackOverflowError e) {
      failures.add("not analysed: its code is nested too deeply; split it, or exclude the file");
    } catch (RuntimeException e) {
      StackTraceElement[] trace = e.getStackTrace();
      failures.add(
          "not analysed: internal error ("
              + e
              + (trace.length == 0 ? "" : " at " + trace[0])
              + "); please report it, and exclude the file to go on");
    }
    return otherwise;
  }

  public void addSyntaxError(String cause) {
    failures.add("cannot be parsed: " + cause + "; correct that, or exclude the file");
  }

  /** The first of them. It matters if the analysis needed the file. */
  public @Nullable Problem problem(FileText text, boolean needed) {
    String failure = text.failure();
    if (failure == null && failures.isEmpty()) {
      return null;
    }
    String message = failure != null ? failure : failures.iterator().next();
    return new Problem(text.path(), message, needed || text.isUnread());
  }
}
