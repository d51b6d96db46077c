package dev.idemlint.scanner.compiled;

import dev.idemlint.scanner.compiled.Tokens.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a source file declares at its top level.
 *
 * @param classes the simple names of its classes, interfaces and objects
 * @param hasMembers whether it has functions or properties, which Kotlin puts in a class of their
 *     own
 */
record TopLevelNames(String packageName, Set<String> classes, boolean hasMembers) {
  private static final Set<String> CLASS_WORDS = Set.of("class", "interface", "object");
  private static final Set<String> MEMBER_WORDS = Set.of("fun", "val", "var");

  static TopLevelNames of(String text) {
    List<Token> tokens = Tokens.of(text);
    String packageName = "";
    Set<String> classes = new HashSet<>();
    boolean hasMembers = false;
    // What a multiplatform project only expects is compiled from another file.
    boolean expected = false;
    int depth = 0;
    for (int i = 0; i + 1 < tokens.size(); i++) {
      Token token = tokens.get(i);
      String next = tokens.get(i + 1).text();
      depth += token.nesting();
      if (depth != 0 || (i > 0 && (tokens.get(i - 1).is(":") || tokens.get(i - 1).is(".")))) {
        continue;
      }
      if (token.is("package")) {
        packageName = qualifiedName(tokens, i + 1);
      } else if (token.is("expect")) {
        expected = true;
      } else if (CLASS_WORDS.contains(token.text()) && !next.equals(":") && !next.equals("{")) {
        if (!expected) {
          classes.add(next);
        }
        expected = false;
      } else if (MEMBER_WORDS.contains(token.text()) && !next.equals("interface")) {
        hasMembers |= !expected;
        expected = false;
      }
    }
    return new TopLevelNames(packageName, classes, hasMembers);
  }

  private static String qualifiedName(List<Token> tokens, int start) {
    StringBuilder name = new StringBuilder(tokens.get(start).text());
    for (int i = start + 1; i + 1 < tokens.size() && tokens.get(i).is("."); i += 2) {
      name.append('.').append(tokens.get(i + 1).text());
    }
    return name.toString();
  }

  boolean isEmpty() {
    return classes.isEmpty() && !hasMembers;
  }
}
