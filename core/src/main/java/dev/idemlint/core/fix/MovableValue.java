package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether an expression can be evaluated earlier, before some statements: what it reads is
 * in scope and unchanged there, and it throws no checked exception.
 */
final class MovableValue {
  /** No key is written this long, and the limit bounds the recursion. */
  private static final int MAX_LENGTH = 1_000;

  private final RepeatedKey key;
  private final SourceTree file;
  private final Callees callees;
  private final List<SyntaxNode> passed;

  /** Judges moves to the start of {@code passed}, which holds the repeated code. */
  MovableValue(RepeatedKey key, Callees callees, List<SyntaxNode> passed) {
    this.key = key;
    this.file = key.file();
    this.callees = callees;
    this.passed = passed.stream().flatMap(SyntaxNode::walk).toList();
  }

  /** The expression's type if it can move, or empty. */
  Optional<ValueType> typeOf(SyntaxNode node) {
    if (node.end() - node.start() > MAX_LENGTH) {
      return Optional.empty();
    }
    return switch (node.kind()) {
      case LITERAL -> Optional.of(file.text(node).startsWith("\"") ? string() : ValueType.UNKNOWN);
      case PARENTHESES -> typeOf(node.first());
      case PLUS ->
          typeOf(node.first())
              .flatMap(
                  left ->
                      typeOf(node.last())
                          .filter(right -> left.isString() || right.isString())
                          .map(right -> string()));
      case NAME, FIELD_ACCESS -> variable(node);
      case CALL -> canMove(node.arguments()) ? call(node) : Optional.empty();
      case NEW ->
          Optional.of(written(node.name()))
              .filter(type -> type.jdkClass() != null && canMove(node.children()));
      default -> Optional.empty();
    };
  }

  private boolean canMove(List<SyntaxNode> nodes) {
    return nodes.stream().allMatch(node -> typeOf(node).isPresent());
  }

  private Optional<ValueType> variable(SyntaxNode node) {
    String name = node.name();
    if (passed.stream().anyMatch(other -> other.assigns(name))) {
      return Optional.empty();
    }
    if (node.is(Kind.FIELD_ACCESS)) {
      Optional<SyntaxNode> field =
          node.first().is(Kind.NAME, "this")
              ? node.declarationOf(name).filter(found -> found.parent().is(Kind.CLASS))
              : Optional.empty();
      return typeOf(node.first())
          .map(owner -> field.map(this::declared).orElseGet(() -> staticName(file.text(node))));
    }
    if (passed.stream()
        .anyMatch(other -> other.is(Kind.VARIABLE, name) || other.is(Kind.CLASS, name))) {
      return Optional.empty();
    }
    Optional<SyntaxNode> declaration = node.declarationOf(name);
    if (declaration.isPresent()) {
      return declaration.map(this::declared).filter(type -> !mayBePrepared(name, type));
    }
    // In an anonymous class, this and undeclared names can mean that class's own members.
    return isCapitalised(name) || !isInAnonymousClass(node)
        ? Optional.of(staticName(name))
        : Optional.empty();
  }

  /** Whether the attempt handles an object first, and may so give it what the key reads. */
  private boolean mayBePrepared(String variable, ValueType type) {
    return type.jdkClass() == null
        && key.earlierStatements()
            .flatMap(SyntaxNode::walk)
            .anyMatch(node -> node.reads(variable) && !ValueUses.isOnlyReported(node));
  }

  private Optional<ValueType> call(SyntaxNode call) {
    SyntaxNode receiver = call.receiver();
    if (receiver == null) {
      return file.imports()
          .ownerOf(call.name())
          .map(owner -> method(written(owner), call))
          .orElseGet(() -> ownMethod(call));
    }
    return typeOf(receiver)
        .flatMap(owner -> receiver.is(Kind.NAME, "this") ? ownMethod(call) : method(owner, call));
  }

  private Optional<ValueType> ownMethod(SyntaxNode call) {
    return callees.ofEnclosing(call, key.repeat()).filter(type -> makesTheKey(call, type));
  }

  private Optional<ValueType> method(ValueType owner, SyntaxNode call) {
    Class<?> jdkClass = owner.jdkClass();
    if (jdkClass != null) {
      return Optional.ofNullable(JdkValues.result(jdkClass, call.name(), call.arguments().size()))
          .map(type -> ValueType.of(type, file));
    }
    if (call.name().equals("toString") && call.arguments().isEmpty()) {
      return Optional.of(string());
    }
    if (owner.name().isEmpty()) {
      return Optional.empty();
    }
    SyntaxNode receiver = call.receiver();
    boolean isStatic = receiver != null && receiver.is(Kind.NAME, owner.name());
    return callees
        .of(owner.name(), call.name())
        .filter(type -> makesTheKey(call, type))
        .or(
            () ->
                isStatic && call.equals(key.expression()) && callees.isLibrary(owner.name())
                    ? Optional.of(ValueType.UNKNOWN)
                    : Optional.empty());
  }

  /** Of the program's own calls, only the key's maker and the accessors that feed it may move. */
  private boolean makesTheKey(SyntaxNode call, ValueType result) {
    return call.equals(key.expression())
        ? result.isKeyLike()
        : key.expression().contains(call) && call.arguments().isEmpty();
  }

  private boolean isInAnonymousClass(SyntaxNode node) {
    return node.ancestors().anyMatch(outer -> outer.is(Kind.CLASS) && key.repeat().contains(outer));
  }

  private ValueType declared(SyntaxNode variable) {
    return variable.children(Kind.TYPE).stream()
        .map(file::text)
        .filter(name -> !name.equals("var") && !name.equals("val"))
        .findFirst()
        .map(this::written)
        .orElse(ValueType.UNKNOWN);
  }

  /** A name that no variable here has: a class, or else something inherited or imported. */
  private ValueType staticName(String name) {
    return isCapitalised(Imports.simpleName(name)) ? written(name) : ValueType.UNKNOWN;
  }

  private ValueType written(String name) {
    return ValueType.written(name, file, file);
  }

  private ValueType string() {
    return ValueType.of(String.class, file);
  }

  private static boolean isCapitalised(String name) {
    return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
  }
}
