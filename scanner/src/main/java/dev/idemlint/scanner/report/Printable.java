package dev.idemlint.scanner.report;

/** Keeps text from the scanned code from steering a terminal, a log viewer or an XML parser. */
public final class Printable {
  private static final char REPLACEMENT = '\uFFFD';

  private Printable() {}

  /** The text on one line, with as many UTF-16 units as before so that columns still hold. */
  public static String line(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (i + 1 < chars.length && Character.isSurrogatePair(c, chars[i + 1])) {
        i++;
      } else if (c == '\t' || c == '\n' || c == '\r' || c == '\f') {
        chars[i] = ' ';
      } else if (isUnsafe(c)) {
        chars[i] = REPLACEMENT;
      }
    }
    return new String(chars);
  }

  /** The same, escaped for an element or a quoted attribute of HTML or XML. */
  static String markup(String text) {
    return line(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static boolean isUnsafe(char c) {
    boolean breaksOrReorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return Character.isISOControl(c) || Character.isSurrogate(c) || breaksOrReorders || c > 0xFFFD;
  }
}
