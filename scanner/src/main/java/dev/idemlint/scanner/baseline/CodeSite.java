package dev.idemlint.scanner.baseline;

/**
 * A piece of code, with nothing in it that formatting changes.
 *
 * @param path absolute, as in a place
 * @param type the simple name of the type around it
 * @param code without comments and needless spaces; empty where the source is not at hand
 * @param receiver the declared type of the variable that the code calls, if its file shows it
 * @param shape a digest of the member around it, which renaming leaves as it is
 */
public record CodeSite(
    String path, String type, String method, String code, String receiver, String shape) {
  boolean hasHomeOf(CodeSite other) {
    return path.equals(other.path) && type.equals(other.type) && method.equals(other.method);
  }
}
