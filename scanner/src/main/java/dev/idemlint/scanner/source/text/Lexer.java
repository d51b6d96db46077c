package dev.idemlint.scanner.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Cuts Java into words, literals and single marks, and drops comments. Every byte of a project
 * passes through here, so it allocates nothing and does not decode: all that is not ASCII counts as
 * a letter. It never fails: an opening quote or comment mark with no end comes back as a mark, and
 * what follows it is read as code.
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

  private final byte[] bytes;
  private final int limit;

  /** The offset in the text of the first of the bytes. */
  private final int origin;

  private final @Nullable String decoded;

  private boolean commentsEnd = true;
  private int kind;
  private int start;
  private int end;
  private int hash;
  private boolean plain;

  /** Reads a text between two offsets. */
  Lexer(SourceText source, int from, int to) {
    this(letters(source.text().substring(from, to)), source.text(), from, 0, to - from);
  }

  Lexer(String text) {
    this(letters(text), text, 0, 0, text.length());
  }

  /** Reads UTF-8 between two offsets. */
  Lexer(byte[] utf8, int from, int to) {
    this(utf8, null, 0, from, to);
  }

  private Lexer(byte[] bytes, @Nullable String decoded, int origin, int from, int to) {
    this.origin = origin;
    this.bytes = bytes;
    this.decoded = decoded;
    limit = to;
    end = from;
  }

  /** One byte for each character, which is negative where that is not ASCII. */
  private static byte[] letters(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length == text.length()) {
      return bytes;
    }
    bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Math.min(text.charAt(i), ASCII);
    }
    return bytes;
  }

  /** Moves to the next token and returns its kind: one of the constants, or the mark itself. */
  int next() {
    byte[] text = bytes;
    boolean[] inWord = IN_WORD;
    int stop = limit;
    int at = end;
    while (at < stop) {
      int c = text[at];
      if (c >= 0 && c <= ' ') {
        at++;
      } else if (c < 0 || inWord[c]) {
        start = at;
        int sum = 0;
        int signs = 0;
        for (; at < stop && ((c = text[at]) < 0 || inWord[c]); at++) {
          sum = 31 * sum + c;
          signs |= c;
        }
        end = at;
        plain = signs >= 0;
        hash = plain ? sum : text().hashCode();
        kind = WORD;
        return WORD;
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
    return token(END, stop, stop);
  }

  int kind() {
    return kind;
  }

  int start() {
    return origin + start;
  }

  int end() {
    return origin + end;
  }

  /** The {@link String#hashCode} of the current word. */
  int hash() {
    return hash;
  }

  /** The current word's length in characters. */
  int length() {
    return plain ? end - start : text().length();
  }

  /** Whether the current word may start with a capital letter. */
  boolean isCapitalised() {
    return bytes[start] <= 'Z' && (bytes[start] >= 'A' || bytes[start] < 0);
  }

  /** Whether the current token is this keyword. */
  boolean is(String keyword) {
    return hash == keyword.hashCode() && kind == WORD && text().equals(keyword);
  }

  String text() {
    return decoded != null
        ? decoded.substring(start(), end())
        : new String(bytes, start, end - start, UTF_8);
  }

  /** Whether the current literal is a sentence, which is no name, path or piece of JSON. */
  boolean isProse() {
    return isProse(bytes, start + 1, end - 1);
  }

  static boolean isProse(byte[] bytes, int from, int to) {
    int spaces = 0;
    for (int at = from; at < to; at++) {
      int c = bytes[at];
      if (c == '"' || c == '/') {
        return false;
      }
      spaces += c == ' ' ? 1 : 0;
    }
    return spaces > 1;
  }

  /** Copies what stands between the current literal's outer quotes, and returns its length. */
  int copyContent(byte[] target, int offset) {
    System.arraycopy(bytes, start + 1, target, offset, end - start - 2);
    return end - start - 2;
  }

  /** Goes back to a token that started at {@code offset}. */
  void rewind(int offset) {
    end = offset - origin;
    next();
  }

  private int token(int newKind, int from, int to) {
    start = from;
    end = to;
    kind = newKind;
    return newKind;
  }

  private int commentEnd(int from) {
    byte[] text = bytes;
    int stop = limit;
    int second = from + 1 < stop ? text[from + 1] : ' ';
    if (second == '/') {
      int at = from + 2;
      while (at < stop && text[at] != '\n' && text[at] != '\r') {
        at++;
      }
      return at;
    } else if (second == '*' && commentsEnd) {
      // The closing mark is two bytes long, so it is enough to look at every other one.
      for (int at = from + 3; at < stop; at += 2) {
        int c = text[at];
        if (c == '/' && text[at - 1] == '*') {
          return at + 1;
        } else if (c == '*' && at + 1 < stop && text[at + 1] == '/') {
          return at + 2;
        }
      }
      commentsEnd = false;
    }
    return -1;
  }

  private int literalEnd(int from, int quote) {
    byte[] text = bytes;
    boolean block = isTripleQuote(from);
    for (int at = from + (block ? 3 : 1); at < limit; at++) {
      int c = text[at];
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
    return at + 2 < limit && bytes[at] == '"' && bytes[at + 1] == '"' && bytes[at + 2] == '"';
  }
}
