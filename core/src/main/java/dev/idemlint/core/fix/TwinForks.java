package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the key's expression in the other forks of a race, where one variable can replace them all.
 */
final class TwinForks {
  private TwinForks() {}

  /**
   * The key's expression and then its twins; empty unless they are the same code with the same
   * names.
   */
  static List<SyntaxNode> expressions(
      SourceTree file, SyntaxNode key, SyntaxNode fork, List<Place> twins) {
    List<SyntaxNode> copies = new ArrayList<>(List.of(key));
    for (Place twin : twins.stream().sorted().toList()) {
      SyntaxNode copy = file.call(twin).orElse(null);
      SyntaxNode other =
          copy == null
              ? null
              : copy.ancestors().filter(SyntaxNode::isCallback).findFirst().orElse(null);
      if (copy == null
          || other == null
          || copy.start() <= key.start()
          || !areAlike(file, fork, other)) {
        return List.of();
      }
      copies.add(copy);
    }
    return copies;
  }

  private static boolean areAlike(SourceTree file, SyntaxNode one, SyntaxNode other) {
    return withoutIndentation(file.text(one)).equals(withoutIndentation(file.text(other)))
        && one.walk()
            .filter(node -> node.is(Kind.NAME))
            .allMatch(
                node -> one.declarationOf(node.name()).equals(other.declarationOf(node.name())));
  }

  private static String withoutIndentation(String code) {
    return code.replaceAll("\\s*\\R\\s*", " ");
  }
}
