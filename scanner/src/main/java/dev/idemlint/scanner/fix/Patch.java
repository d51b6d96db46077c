package dev.idemlint.scanner.fix;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Fixes as changes to files, to be shown or written. */
public final class Patch {
  /** Works a change out or carries it out; either can fail for one file alone. */
  interface Attempt {
    FileChange run() throws IOException;
  }

  private record Part(String path, List<Finding> fixed, FileChange change) {}

  private final List<Part> parts = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  Patch() {}

  /** The findings that the changes end. */
  public List<Finding> fixed() {
    return parts.stream().flatMap(part -> part.fixed().stream()).toList();
  }

  /** The files that have a safe fix and must be left as they are. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** A unified diff, with each file's lines in that file's own bytes. */
  public byte[] diff(UnaryOperator<String> shownPath) {
    ByteArrayOutputStream diff = new ByteArrayOutputStream();
    for (Part part : parts) {
      diff.writeBytes(part.change().diff(shownPath.apply(part.path())));
    }
    return diff.toByteArray();
  }

  /** Writes the files, and gives the part of this patch that was written. */
  public Patch apply() {
    Patch written = new Patch();
    written.problems.addAll(problems);
    for (Part part : parts) {
      written.add(part.path(), part.fixed(), part.change()::write);
    }
    return written;
  }

  void add(String path, List<Finding> fixed, Attempt attempt) {
    try {
      parts.add(new Part(path, fixed, attempt.run()));
    } catch (IOException e) {
      problems.add(new Problem(path, "not fixed: " + FileFailure.cause(e), true));
    }
  }
}
