package dev.idemlint.scanner.source.text;

/**
 * Cuts Java into words, literals and single marks, and drops comments. Every byte of a project
 * passes through here, so it allocates nothing. It never fails: an opening quote or comment mark
 * with no end comes back as a mark, and what follows it is read as code.
 */
final class Lexer {
  static final int END = -1;

  /** A name, keyword or number. */
  static final int WORD = -2;

  /** A string, character or text block, with its quotes. */
  static final int LITERAL = -3;

  private static final int ASCII = 128;
  private static final boolean[] IN_WORD = new boolean[ASCII];

  static {
    for (char c = '!'; c < ASCII - 1; c++) {
      IN_WORD[c] = Character.isJavaIdentifierPart(c) || c == '\\';
    }
  }

  private final char[] chars;
  private final int base;
  private boolean commentsEnd = true;
  private int kind;
  private int start;
  private int end;
  private int hash;

  /** Reads {@code text} between two offsets. */
  Lexer(String text, int from, int to) {
    chars = new char[to - from];
    text.getChars(from, to, chars, 0);
    base = from;
  }

  /** Moves to the next token and returns its kind: one of the constants, or the mark itself. */
  int next() {
    char[] text = chars;
    int at = end;
    while (at < text.length) {
      char c = text[at];
      if (c <= ' ') {
        at++;
      } else if (c >= ASCII || IN_WORD[c]) {
        return word(at);
      } else if (c == '"' || c == '\'') {
        int close = literalEnd(at, c);
        return close < 0 ? token(c, at, at + 1) : token(LITERAL, at, close);
      } else {
        int close = c == '/' ? commentEnd(at) : -1;
        if (close < 0) {
          return token(c, at, at + 1);
        }
        at = close;
      }
    }
    return token(END, text.length, text.length);
  }

  int kind() {
    return kind;
  }

  int start() {
    return base + start;
  }

  int end() {
    return base + end;
  }

  /** The {@link String#hashCode} of the current word. */
  int hash() {
    return hash;
  }

  boolean is(String word) {
    return kind == WORD && hash == word.hashCode() && text().equals(word);
  }

  String text() {
    return new String(chars, start, end - start);
  }

  /** Appends what stands between the current literal's outer quotes. */
  void appendContent(StringBuilder target) {
    target.append(chars, start + 1, end - start - 2);
  }

  /** Goes back to a token that started at {@code offset}. */
  void rewind(int offset) {
    end = offset - base;
    next();
  }

  private int token(int newKind, int from, int to) {
    start = from;
    end = to;
    kind = newKind;
    return newKind;
  }

  private int word(int from) {
    char[] text = chars;
    int sum = 0;
    int at = from;
    for (; at < text.length; at++) {
      char c = text[at];
      if (c < ASCII && !IN_WORD[c]) {
        break;
      }
      sum = 31 * sum + c;
    }
    hash = sum;
    return token(WORD, from, at);
  }

  private int commentEnd(int from) {
    char[] text = chars;
    char second = from + 1 < text.length ? text[from + 1] : ' ';
    if (second == '/') {
      int at = from + 2;
      while (at < text.length && text[at] != '\n' && text[at] != '\r') {
        at++;
      }
      return at;
    } else if (second == '*' && commentsEnd) {
      for (int at = from + 3; at < text.length; at++) {
        if (text[at] == '/' && text[at - 1] == '*') {
          return at + 1;
        }
      }
      commentsEnd = false;
    }
    return -1;
  }

  private int literalEnd(int from, char quote) {
    char[] text = chars;
    boolean block = isTripleQuote(from);
    for (int at = from + (block ? 3 : 1); at < text.length; at++) {
      char c = text[at];
      if (c == '\\') {
        at++;
      } else if (c == quote && (!block || isTripleQuote(at))) {
        return at + (block ? 3 : 1);
      } else if (c == '\n' && !block) {
        break;
      }
    }
    return -1;
  }

  private boolean isTripleQuote(int at) {
    return at + 2 < chars.length
        && chars[at] == '"'
        && chars[at + 1] == '"'
        && chars[at + 2] == '"';
  }
}
