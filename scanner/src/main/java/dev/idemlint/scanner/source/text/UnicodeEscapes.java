package dev.idemlint.scanner.source.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Unicode escapes as the compiler does, before anything else. The room that an escape frees
 * is filled with spaces after its token, so that all other code keeps its line and column.
 */
public final class UnicodeEscapes {
  private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");
  private static final String BLOCK_QUOTES = "\"\"\"";

  /** The characters that are meant, and how many were written for each. */
  private final StringBuilder meant = new StringBuilder();

  private final int[] widths;
  private final StringBuilder out = new StringBuilder();
  private int at;
  private int owed;

  private UnicodeEscapes(String text) {
    widths = new int[text.length()];
    Matcher escape = ESCAPE.matcher(text);
    boolean escaped = false;
    for (int i = 0; i < text.length(); i += widths[meant.length() - 1]) {
      char c = text.charAt(i);
      boolean found = c == '\\' && !escaped && escape.region(i, text.length()).lookingAt();
      widths[meant.length()] = found ? escape.end() - i : 1;
      meant.append(found ? (char) Integer.parseInt(escape.group(1), 16) : c);
      escaped = c == '\\' && !escaped && !found;
    }
  }

  public static boolean mayBeIn(String text) {
    return text.contains("\\u");
  }

  public static String translate(String text) {
    return mayBeIn(text) ? new UnicodeEscapes(text).translated() : text;
  }

  private String translated() {
    while (at < meant.length()) {
      char c = meant.charAt(at);
      if (isNext("//") || isNext("/*")) {
        comment();
      } else if (c == '"' || c == '\'') {
        literal(isNext(BLOCK_QUOTES) ? BLOCK_QUOTES : String.valueOf(c));
      } else if (c <= ' ') {
        blank();
      } else {
        if ("(){}[];,".indexOf(c) >= 0) {
          pad();
        }
        copy(1);
      }
    }
    pad();
    return out.toString();
  }

  /** An escaped line break ends a comment and starts no line, so comments are left out. */
  private void comment() {
    boolean block = isNext("/*");
    int close = block ? meant.indexOf("*/", at + 2) : -1;
    if (block && close < 0) {
      copy(2);
      return;
    }
    while (block ? at < close + 2 : at < meant.length() && !isLineBreak()) {
      blank();
    }
  }

  private void literal(String quotes) {
    copy(quotes.length());
    while (at < meant.length() && !isNext(quotes)) {
      if (isLineBreak() && widths[at] == 1) {
        if (quotes.length() == 1) {
          return;
        }
        // A text block drops the spaces that end a line.
        pad();
      }
      int length = meant.charAt(at) == '\\' && at + 1 < meant.length() ? 2 : 1;
      for (int i = 0; i < length; i++) {
        copyInLiteral();
      }
    }
    copy(Math.min(quotes.length(), meant.length() - at));
  }

  private void copyInLiteral() {
    char c = meant.charAt(at);
    if (widths[at] > 1 && (c < ' ' || c > '~')) {
      out.append(String.format("\\u%04x", (int) c));
      owed += widths[at++] - 6;
    } else {
      copy(1);
    }
  }

  private void copy(int count) {
    for (int i = 0; i < count; i++) {
      out.append(meant.charAt(at));
      owed += widths[at++] - 1;
    }
  }

  private void blank() {
    boolean breaks = isLineBreak() && widths[at] == 1;
    owed += breaks ? 0 : widths[at];
    pad();
    if (breaks) {
      out.append(meant.charAt(at));
    }
    at++;
  }

  private void pad() {
    out.append(" ".repeat(owed));
    owed = 0;
  }

  private boolean isLineBreak() {
    return meant.charAt(at) == '\n' || meant.charAt(at) == '\r';
  }

  private boolean isNext(String marks) {
    return meant.charAt(at) == marks.charAt(0)
        && at + marks.length() <= meant.length()
        && meant.substring(at, at + marks.length()).equals(marks);
  }
}
