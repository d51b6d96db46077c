package dev.idemlint.scanner.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps text from the scanned code as text in Markdown, also in a table's cell. */
final class Markdown {
  private static final Pattern QUOTED_CODE = Pattern.compile("`([^`]+)`");

  private Markdown() {}

  /** A message, whose code in backticks stays code. */
  static String prose(String text) {
    StringBuilder out = new StringBuilder();
    Matcher quoted = QUOTED_CODE.matcher(text);
    int copied = 0;
    while (quoted.find()) {
      out.append(escaped(text.substring(copied, quoted.start()))).append(code(quoted.group(1)));
      copied = quoted.end();
    }
    return out.append(escaped(text.substring(copied))).toString().replace("``", "` `");
  }

  static String code(String text) {
    // Renderers disagree on how these are escaped between backticks in a table.
    return text.matches("[^`|\\\\]+")
        ? "`" + Printable.line(text) + "`"
        : "<code>" + escaped(text) + "</code>";
  }

  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    for (char c : Printable.line(text).toCharArray()) {
      out.append("\\`*_[]<>|~&$@".indexOf(c) >= 0 ? "&#" + (int) c + ";" : String.valueOf(c));
    }
    return out.toString();
  }
}
