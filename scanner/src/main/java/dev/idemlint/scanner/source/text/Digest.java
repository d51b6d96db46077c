package dev.idemlint.scanner.source.text;

import java.util.ArrayList;
import java.util.List;

/**
 * All that is kept of a file until something leads into it.
 *
 * @param typeNames the simple names of its top-level types
 * @param isCompact whether it may have members outside any type
 */
public record Digest(String packageName, List<String> typeNames, boolean isCompact, Words words) {
  public static Digest of(String text) {
    Lexer lexer = new Lexer(text, 0, text.length());
    Words.Collector words = new Words.Collector(text.length());
    StringBuilder packageName = new StringBuilder();
    List<String> typeNames = new ArrayList<>();
    boolean inPackage = false;
    boolean afterKeyword = false;
    int depth = 0;
    int blocks = 0;
    for (int kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      words.add(lexer);
      if (kind == '{') {
        blocks += depth++ == 0 ? 1 : 0;
      } else if (kind == '}') {
        depth--;
      } else if (depth <= 0) {
        inPackage &= kind == Lexer.WORD || kind == '.';
        if (inPackage) {
          packageName.append(lexer.text());
        } else if (afterKeyword && kind == Lexer.WORD) {
          typeNames.add(lexer.text());
        }
        inPackage |= packageName.isEmpty() && lexer.is("package");
        afterKeyword = TypeOutline.Kind.introducedBy(lexer) != null;
      }
    }
    boolean isCompact = blocks > typeNames.size();
    return new Digest(packageName.toString(), List.copyOf(typeNames), isCompact, words.finish());
  }
}
