package dev.idemlint.scanner.compiled;

import java.util.ArrayList;
import java.util.List;

/** Splits Kotlin into words, strings and single signs: enough to find its declarations. */
final class Tokens {
  /** A string keeps its quotes, so that no string is taken for a word or a sign. */
  record Token(String text, int line, int column, int endLine) {
    boolean is(String other) {
      return text.equals(other);
    }

    /** How the token changes the depth of brackets. */
    int nesting() {
      return text.length() != 1 ? 0 : "([{".contains(text) ? 1 : ")]}".contains(text) ? -1 : 0;
    }
  }

  private static final String RAW_QUOTES = "\"\"\"";
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Strings in templates in strings, deeper than anyone writes, are read as plain text. */
  private static final int MAX_TEMPLATE_DEPTH = 50;

  private final String text;
  private int at;
  private int line = 1;
  private int lineStart;

  private Tokens(String text) {
    this.text = text;
  }

  static List<Token> of(String text) {
    return new Tokens(text).all();
  }

  /** The code alone, with a blank only between two words. */
  static String withoutComments(String text) {
    StringBuilder code = new StringBuilder(" ");
    for (Token token : of(text)) {
      boolean word = !token.text.isEmpty() && Character.isJavaIdentifierPart(token.text.charAt(0));
      boolean apart = word && Character.isJavaIdentifierPart(code.charAt(code.length() - 1));
      code.append(apart ? " " : "").append(token.text);
    }
    return code.toString();
  }

  private List<Token> all() {
    List<Token> tokens = new ArrayList<>();
    while (skipBlanks()) {
      int start = at;
      int first = line;
      int column = at - lineStart + 1;
      skipToken(0);
      String token = text.substring(start, at);
      tokens.add(
          new Token(token.startsWith("`") ? token.replace("`", "") : token, first, column, line));
    }
    return tokens;
  }

  /** False at the end of the text. */
  private boolean skipBlanks() {
    while (at < text.length()) {
      char next = text.charAt(at);
      if (next == '/' && text.startsWith("//", at)) {
        while (at < text.length() && !isLineEnd(text.charAt(at))) {
          at++;
        }
      } else if (next == '/' && text.startsWith("/*", at)) {
        skipComment();
      } else if (Character.isWhitespace(next) || next == BYTE_ORDER_MARK) {
        advance(1);
      } else {
        return true;
      }
    }
    return false;
  }

  private void skipComment() {
    int depth = 0;
    do {
      int change = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      depth += change;
      advance(change == 0 ? 1 : 2);
    } while (depth > 0 && at < text.length());
  }

  private void skipToken(int depth) {
    char first = text.charAt(at);
    if (first == '"' && text.startsWith(RAW_QUOTES, at)) {
      skipQuoted(RAW_QUOTES, depth);
      while (text.startsWith("\"", at)) {
        at++;
      }
    } else if (first == '"' || first == '\'' || first == '`') {
      skipQuoted(String.valueOf(first), depth);
    } else if (Character.isJavaIdentifierPart(first)) {
      while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
        at++;
      }
    } else {
      at++;
    }
  }

  private void skipQuoted(String quote, int depth) {
    boolean raw = quote.equals(RAW_QUOTES);
    advance(quote.length());
    while (at < text.length() && !text.startsWith(quote, at)) {
      if (!raw && isLineEnd(text.charAt(at))) {
        return;
      } else if (text.startsWith("${", at)
          && quote.startsWith("\"")
          && depth < MAX_TEMPLATE_DEPTH) {
        skipTemplate(depth + 1);
      } else {
        advance(!raw && text.charAt(at) == '\\' ? 2 : 1);
      }
    }
    advance(quote.length());
  }

  private void skipTemplate(int depth) {
    at += 2;
    for (int open = 1; open > 0 && skipBlanks(); skipToken(depth)) {
      open += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
    }
  }

  private void advance(int count) {
    for (int i = 0; i < count && at < text.length(); i++) {
      char passed = text.charAt(at++);
      if (passed == '\n' || (passed == '\r' && !text.startsWith("\n", at))) {
        line++;
        lineStart = at;
      }
    }
  }

  private static boolean isLineEnd(char character) {
    return character == '\n' || character == '\r';
  }
}
