package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the same key expression in the other forks of one operation, which must share its value.
 */
final class TwinForks {
  private TwinForks() {}

  /**
   * The key's expression in every twin, its own included, in the order of the text. Empty if a fork
   * beside them makes its key the same way, and may or may not be the same operation.
   */
  static List<SyntaxNode> expressions(SourceTree file, SyntaxNode key, SyntaxNode fork) {
    Optional<SyntaxNode> block = fork.ancestors().filter(node -> node.is(Kind.BLOCK)).findFirst();
    if (!fork.isCallback() || block.isEmpty()) {
      return List.of(key);
    }
    List<SyntaxNode> own = copies(file, key, fork);
    List<SyntaxNode> expressions = new ArrayList<>();
    for (SyntaxNode other : block.get().walk().filter(SyntaxNode::isCallback).toList()) {
      List<SyntaxNode> copies = copies(file, key, other);
      if (other.equals(fork)) {
        expressions.add(key);
      } else if (!copies.isEmpty() && !fork.contains(other)) {
        if (!sameCode(file, fork, other)
            || !sameVariables(fork, other)
            || isInLoop(other, block.get())) {
          return List.of();
        }
        expressions.add(copies.get(own.indexOf(key)));
      }
    }
    return expressions;
  }

  private static List<SyntaxNode> copies(SourceTree file, SyntaxNode expression, SyntaxNode callback) {
    return callback
        .walk()
        .filter(node -> node.is(expression.kind(), expression.name()))
        .filter(node -> sameCode(file, node, expression))
        .toList();
  }

  private static boolean sameCode(SourceTree file, SyntaxNode one, SyntaxNode other) {
    return file.code(one).replaceAll("\\s", "").equals(file.code(other).replaceAll("\\s", ""))
        && file.text(one).replaceAll("\\s*\\R\\s*", "").equals(file.text(other).replaceAll("\\s*\\R\\s*", ""));
  }

  private static boolean sameVariables(SyntaxNode one, SyntaxNode other) {
    return one.walk()
        .filter(node -> node.is(Kind.NAME))
        .allMatch(node -> one.declarationOf(node.name()).equals(other.declarationOf(node.name())));
  }

  private static boolean isInLoop(SyntaxNode fork, SyntaxNode block) {
    return fork.ancestors()
        .takeWhile(node -> !node.equals(block))
        .anyMatch(node -> node.is(Kind.LOOP) || node.isCallback());
  }
}
