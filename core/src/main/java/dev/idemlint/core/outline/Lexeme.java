package dev.idemlint.core.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word, literal or mark of Java or Kotlin, and the offset at which it starts. */
public record Lexeme(String text, int start) {
  private static final Pattern NEXT =
      Pattern.compile(
          "(//[^\\r\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?)"
              + "|\"\"\"(?:[^\"\\\\]++|\\\\(?:\\\\|\"(?!\"\"(?!\")))?|\"(?!\"\"))*+\"*+"
              + "|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\""
              + "|'(?:[^'\\\\\\r\\n]++|\\\\.)*+'"
              + "|`[^`\\r\\n]++`|[\\p{L}\\p{N}_$]++|[^\\s\\uFEFF]");

  /** All of a text but its white space and comments. */
  public static List<Lexeme> all(String text) {
    List<Lexeme> all = new ArrayList<>();
    Matcher next = NEXT.matcher(text);
    while (next.find()) {
      if (next.start(1) < 0) {
        all.add(new Lexeme(next.group(), next.start()));
      }
    }
    return all;
  }

  public static boolean isName(String text) {
    return text.startsWith("`") || Character.isJavaIdentifierStart(text.codePointAt(0));
  }
}
