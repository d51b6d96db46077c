package dev.idemlint.scanner;

/** The release of idemlint that is running. */
public final class Release {
  private Release() {}

  public static String current() {
    return Resources.text("version.txt").strip();
  }
}
