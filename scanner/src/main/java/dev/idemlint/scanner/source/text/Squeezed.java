package dev.idemlint.scanner.source.text;

import java.util.Arrays;

/**
 * Code without its indentation and without the comments that start or end its lines. JavaParser
 * makes several objects of every space, so this saves a third of its time.
 *
 * @param shifts for each line, counted from 0, how many columns were taken from its start
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Squeezed(String text, int[] shifts) {
  static Squeezed of(String code) {
    StringBuilder text = new StringBuilder(code.length());
    int[] shifts = new int[16];
    int line = 0;
    int copied = 0;
    int previousEnd = 0;
    Lexer lexer = new Lexer(code);
    while (lexer.next() != Lexer.END) {
      int lineStart = -1;
      for (int i = previousEnd; i < lexer.start(); i++) {
        if (endsLine(code, i)) {
          text.append(code, copied, Math.max(copied, previousEnd)).append('\n');
          copied = lexer.start();
          lineStart = i + 1;
          line++;
        }
      }
      if (lineStart >= 0) {
        shifts = line < shifts.length ? shifts : Arrays.copyOf(shifts, 2 * line);
        shifts[line] = lexer.start() - lineStart;
      }
      previousEnd = lexer.end();
      for (int i = lexer.start(); lexer.kind() == Lexer.LITERAL && i < previousEnd; i++) {
        line += endsLine(code, i) ? 1 : 0;
      }
    }
    return new Squeezed(text.append(code, copied, previousEnd).toString(), shifts);
  }

  int shift(int line) {
    return line < shifts.length ? shifts[line] : 0;
  }

  private static boolean endsLine(String code, int at) {
    char c = code.charAt(at);
    return c == '\n' || (c == '\r' && !code.startsWith("\n", at + 1));
  }
}
