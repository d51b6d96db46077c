package dev.idemlint.scanner.source.text;

import java.util.ArrayList;
import java.util.List;

/**
 * All that is kept of a file until something leads into it.
 *
 * @param typeNames the simple names of its top-level types
 * @param isCompact whether it may have members outside any type
 */
public record FileDigest(
    String packageName, List<String> typeNames, boolean isCompact, Words words) {
  /** Reads UTF-8 between two offsets. */
  public static FileDigest of(byte[] text, int from, int to) {
    Lexer lexer = new Lexer(text, from, to);
    Words.Collector words = new Words.Collector(to - from);
    StringBuilder packageName = new StringBuilder();
    List<String> typeNames = new ArrayList<>(1);
    boolean inPackage = false;
    boolean afterKeyword = false;
    int blocks = 0;
    for (int kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      words.add(kind, lexer);
      inPackage &= kind == Lexer.WORD || kind == '.';
      if (kind == '{') {
        blocks++;
        addBlock(lexer, words);
      } else if (kind == ';') {
        words.markLast(Words.Use.IMPORTED);
      } else if (inPackage) {
        packageName.append(lexer.text());
      } else if (afterKeyword && kind == Lexer.WORD) {
        typeNames.add(lexer.text());
      }
      inPackage |= packageName.isEmpty() && lexer.is("package");
      afterKeyword = kind == Lexer.WORD && TypeOutline.Kind.introducedBy(lexer) != null;
    }
    return new FileDigest(
        packageName.toString(), typeNames, blocks > typeNames.size(), words.finish());
  }

  private static void addBlock(Lexer lexer, Words.Collector words) {
    int depth = 1;
    while (depth > 0) {
      int kind = lexer.next();
      words.add(kind, lexer);
      depth += kind == '{' ? 1 : kind == '}' ? -1 : kind == Lexer.END ? -depth : 0;
    }
  }
}
