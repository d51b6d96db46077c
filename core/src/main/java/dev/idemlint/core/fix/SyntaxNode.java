package dev.idemlint.core.fix;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The little syntax that a fix needs, which any parser can supply. */
public final class SyntaxNode {
  /** What a node is. Children always stand in the order of the text. */
  public enum Kind {
    /** Any type declaration, by name. An anonymous class's body has the name "" and ends a NEW. */
    CLASS,
    /** A method or constructor, by name: annotations, return TYPE, parameters and BLOCK. */
    METHOD,
    /**
     * A field, parameter, record component, pattern binding or local, by name: annotations, TYPE if
     * one is written, initialiser. A statement that declares one local is this node, with its ";".
     */
    VARIABLE,
    /** The type of a VARIABLE or METHOD. It has no children. */
    TYPE,
    /** It has no children. */
    ANNOTATION,
    BLOCK,
    /** {@code case X:} with its statements as children. */
    CASE,
    /** {@code case X ->} with its body. */
    ARROW_CASE,
    /** Any {@code for}, {@code while} or {@code do}. */
    LOOP,
    IF,
    LABELED,
    CATCH,
    /** Any other statement. */
    STATEMENT,
    /** Its parameters, then a BLOCK or an expression. */
    LAMBDA,
    /** By the method's name: the receiver if one is written, then the arguments. */
    CALL,
    /** By the type as written: the arguments, then any CLASS. */
    NEW,
    /** An identifier, {@code this} or {@code super}, by name. */
    NAME,
    /** {@code qualifier.name}, by name, with the qualifier as its child. */
    FIELD_ACCESS,
    /** Any assignment, {@code ++} or {@code --}. The target is the first child. */
    ASSIGNMENT,
    LITERAL,
    /** The binary {@code +}. */
    PLUS,
    PARENTHESES,
    /** {@code a ? b : c}. */
    CONDITIONAL,
    /** Anything else, the file included. Imports and the package may be left out. */
    OTHER
  }

  private final Kind kind;
  private final int start;
  private final int end;
  private final String name;
  private final List<SyntaxNode> children;
  private @Nullable SyntaxNode parent;

  /**
   * Makes a node, and becomes the parent of its children, which it sorts.
   *
   * @param end one past the last UTF-16 unit
   * @param name "" where the kind has none
   */
  public SyntaxNode(Kind kind, int start, int end, String name, List<SyntaxNode> children) {
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.name = name;
    this.children = children.stream().sorted(Comparator.comparingInt(SyntaxNode::start)).toList();
    for (SyntaxNode child : children) {
      child.parent = this;
    }
  }

  public Kind kind() {
    return kind;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String name() {
    return name;
  }

  public List<SyntaxNode> children() {
    return children;
  }

  boolean is(Kind wanted) {
    return kind == wanted;
  }

  boolean is(Kind wanted, String wantedName) {
    return kind == wanted && name.equals(wantedName);
  }

  /** The enclosing node. Only the file has none, and it is never asked. */
  SyntaxNode parent() {
    return Objects.requireNonNull(parent);
  }

  /** The enclosing nodes, innermost first. */
  Stream<SyntaxNode> ancestors() {
    return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
  }

  /** This node and all within it, in the order of the text. */
  Stream<SyntaxNode> walk() {
    List<SyntaxNode> nodes = new ArrayList<>();
    Deque<SyntaxNode> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      SyntaxNode node = pending.pop();
      nodes.add(node);
      for (int i = node.children.size() - 1; i >= 0; i--) {
        pending.push(node.children.get(i));
      }
    }
    return nodes.stream();
  }

  List<SyntaxNode> children(Kind wanted) {
    return children.stream().filter(child -> child.is(wanted)).toList();
  }

  SyntaxNode first() {
    return children.get(0);
  }

  SyntaxNode last() {
    return children.get(children.size() - 1);
  }

  boolean contains(int offset) {
    return start <= offset && offset < end;
  }

  boolean contains(SyntaxNode other) {
    return start <= other.start && other.end <= end;
  }

  /** What a call is made on, if that is written. */
  @Nullable SyntaxNode receiver() {
    return is(Kind.CALL) && !children.isEmpty() && first().start == start ? first() : null;
  }

  List<SyntaxNode> arguments() {
    return children.subList(receiver() == null ? 0 : 1, children.size());
  }

  boolean isStatement() {
    return switch (kind) {
      case STATEMENT, LOOP, IF, LABELED -> true;
      case VARIABLE -> parent().is(Kind.BLOCK) || parent().is(Kind.CASE);
      default -> false;
    };
  }

  /** Whether this is a lambda or the creation of an anonymous class. */
  boolean isCallback() {
    return is(Kind.LAMBDA) || (is(Kind.NEW) && !children(Kind.CLASS).isEmpty());
  }

  /** Whether this assigns to a variable or field of that name. */
  boolean assigns(String variable) {
    return is(Kind.ASSIGNMENT) && first().name.equals(variable);
  }

  /** Whether this is an identifier of that name which is not simply being assigned. */
  boolean reads(String variable) {
    return is(Kind.NAME, variable) && !(parent().is(Kind.ASSIGNMENT) && parent().start == start);
  }

  /** The declaration that a name written here refers to, if the file has it. */
  Optional<SyntaxNode> declarationOf(String variable) {
    return ancestors()
        .flatMap(
            scope ->
                scope.children.stream()
                    .filter(child -> scope.is(Kind.CLASS) || child.start < start)
                    .filter(child -> child.is(Kind.VARIABLE, variable)))
        .findFirst();
  }
}
