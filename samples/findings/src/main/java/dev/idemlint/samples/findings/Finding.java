package dev.idemlint.samples.findings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The part of a finding in the command's JSON report that the samples look at. */
public record Finding(String rule, String path, int line) {
  public Path file() {
    return Idemlint.REPOSITORY.resolve(path);
  }

  /** The rule, the file's name and the flagged code, which stay the same when lines move. */
  public String summary() {
    try {
      String code = Files.readAllLines(file()).get(line - 1).strip();
      return rule + " in " + file().getFileName() + ": " + code;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
