package dev.idemlint.kotlin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A node of a syntax tree, which holds no comments, brackets, commas or colons. In half-typed code
 * any part may be missing; {@link #ABSENT} then stands for it, and has no parts itself.
 */
public final class KtNode {
  public static final KtNode ABSENT = new KtNode(KtKind.OTHER, "", 0, 0, List.of());

  private final KtKind kind;
  private final String source;
  private final int start;
  private final int end;
  private final List<KtNode> children;
  private @Nullable String name;

  KtNode(KtKind kind, String source, int start, int end, List<KtNode> children) {
    this.kind = kind;
    this.source = source;
    this.start = start;
    this.end = end;
    this.children = children;
  }

  public KtKind kind() {
    return kind;
  }

  public boolean is(KtKind other) {
    return kind == other;
  }

  public boolean exists() {
    return !equals(ABSENT);
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String text() {
    return source.substring(start, end);
  }

  /** Whether its text is exactly this. */
  public boolean reads(String text) {
    return end - start == text.length() && source.startsWith(text, start);
  }

  /** The name that it is or declares, without backticks; empty if there is none. */
  public String name() {
    if (name == null) {
      name = (is(KtKind.IDENTIFIER) ? this : child(KtKind.IDENTIFIER)).text().replace("`", "");
    }
    return name;
  }

  public List<KtNode> children() {
    return children;
  }

  public List<KtNode> children(KtKind wanted) {
    List<KtNode> found = new ArrayList<>(2);
    for (KtNode child : children) {
      if (child.kind == wanted) {
        found.add(child);
      }
    }
    return found;
  }

  public KtNode child(KtKind wanted) {
    for (KtNode child : children) {
      if (child.kind == wanted) {
        return child;
      }
    }
    return ABSENT;
  }

  /** The children that are no keywords or signs. */
  public List<KtNode> parts() {
    List<KtNode> found = new ArrayList<>(children.size());
    for (KtNode child : children) {
      if (child.isPart()) {
        found.add(child);
      }
    }
    return found;
  }

  /** One of the {@link #parts}. */
  public KtNode part(int index) {
    int left = index;
    for (KtNode child : children) {
      if (child.isPart() && left-- == 0) {
        return child;
      }
    }
    return ABSENT;
  }

  public KtNode lastPart() {
    for (int i = children.size() - 1; i >= 0; i--) {
      if (children.get(i).isPart()) {
        return children.get(i);
      }
    }
    return ABSENT;
  }

  /** The first part after a keyword or sign, such as the initialiser after {@code =}. */
  public KtNode after(String token) {
    boolean passed = false;
    for (KtNode child : children) {
      if (passed && child.isPart()) {
        return child;
      }
      passed |= child.kind == KtKind.TOKEN && child.reads(token);
    }
    return ABSENT;
  }

  /** Whether a keyword or sign stands among its children or its modifiers. */
  public boolean says(String token) {
    for (KtNode child : children) {
      if (child.kind == KtKind.TOKEN
          ? child.reads(token)
          : child.kind == KtKind.MODIFIER_LIST && child.says(token)) {
        return true;
      }
    }
    return false;
  }

  /** Visits this node and all below it, in the order of the text. */
  public void walk(Consumer<KtNode> visitor) {
    walkWhile(
        node -> {
          visitor.accept(node);
          return true;
        });
  }

  /** Like {@link #walk}, but does not go below a node for which the visitor says false. */
  public void walkWhile(Predicate<KtNode> visitor) {
    List<KtNode> pending = new ArrayList<>(List.of(this));
    while (!pending.isEmpty()) {
      KtNode node = pending.remove(pending.size() - 1);
      if (visitor.test(node)) {
        for (int i = node.children.size() - 1; i >= 0; i--) {
          pending.add(node.children.get(i));
        }
      }
    }
  }

  private boolean isPart() {
    return kind != KtKind.TOKEN && kind != KtKind.ERROR_ELEMENT;
  }

  @Override
  public String toString() {
    return children.isEmpty()
        ? (kind == KtKind.TOKEN ? "" : kind + " ") + text()
        : kind + "" + children;
  }
}
