package dev.idemlint.core.catalogue;

/** A mistake in a catalogue or configuration file. The message starts with the file and line. */
public final class CatalogueException extends Exception {
  private static final long serialVersionUID = 1L;

  private final int line;

  public CatalogueException(String file, int line, String mistake) {
    super(file + ":" + line + ": " + mistake);
    this.line = line;
  }

  public int line() {
    return line;
  }
}
