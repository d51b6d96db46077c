package dev.idemlint.core.config;

import dev.idemlint.core.catalogue.CatalogueException;
import java.nio.file.Path;

/** A mistake in a file that configures a run. Its message is complete and ready to show. */
public final class ConfigurationException extends Exception {
  private static final long serialVersionUID = 1;

  private final String path;
  private final int line;

  /** A mistake at that line, or in the file as a whole if the line is 0. */
  public ConfigurationException(Path file, int line, String mistake) {
    super(file + (line > 0 ? ":" + line : "") + ": " + mistake);
    this.path = file.toString();
    this.line = line;
  }

  /** A mistake whose message already names its file and line. */
  ConfigurationException(Path file, CatalogueException located) {
    super(located.getMessage(), located);
    this.path = file.toString();
    this.line = located.line();
  }

  public String path() {
    return path;
  }

  public int line() {
    return line;
  }
}
