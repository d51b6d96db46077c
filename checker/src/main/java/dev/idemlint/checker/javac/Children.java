package dev.idemlint.checker.javac;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists a node's direct children. It also opens the nodes of a newer Java, whose interfaces this
 * code cannot name.
 */
final class Children extends TreeScanner<@Nullable Void, List<Tree>> {
  private Children() {}

  static List<Tree> of(Tree parent) {
    List<Tree> children = new ArrayList<>();
    parent.accept(new Children(), children);
    return children;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree child, List<Tree> children) {
    if (child != null) {
      children.add(child);
    }
    return null;
  }
}
