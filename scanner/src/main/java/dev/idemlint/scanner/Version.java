package dev.idemlint.scanner;

/** The release of idemlint that is running. */
public final class Version {
  private Version() {}

  public static String current() {
    return Resources.text("version.txt").strip();
  }
}
