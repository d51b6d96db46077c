package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Tells whether an expression still compiles before some statements, and with which type: its names
 * are in scope and assigned there, and it declares no checked exception.
 */
final class MovableValue {
  /** No key is written this long, and the limit bounds the recursion. */
  private static final int MAX_LENGTH = 1_000;

  private static final Pattern FINAL = Pattern.compile("\\bfinal\\b");

  private final SourceTree file;
  private final SyntaxNode key;
  private final SyntaxNode repeat;
  private final Callees callees;
  private final List<SyntaxNode> passed;

  /** For moves of {@code key} to the start of {@code passed}, which holds the repeated code. */
  MovableValue(
      SourceTree file,
      SyntaxNode key,
      SyntaxNode repeat,
      Callees callees,
      List<SyntaxNode> passed) {
    this.file = file;
    this.key = key;
    this.repeat = repeat;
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
      case NEW -> canMove(node.children()) ? creation(node) : Optional.empty();
      default -> Optional.empty();
    };
  }

  /**
   * Whether the code around a value only formats it, with nothing but constants. The engine vouches
   * for the value alone, so no more than this moves with it.
   */
  boolean isOnlyFormatted(SyntaxNode value) {
    SyntaxNode outer = value.parent();
    boolean formats =
        outer.is(Kind.PLUS)
            || outer.is(Kind.PARENTHESES)
            || (value.equals(outer.receiver())
                && outer.arguments().stream().allMatch(argument -> argument.is(Kind.LITERAL))
                && typeOf(outer).filter(ValueType::isPlain).isPresent());
    return formats
        && outer.children().stream().allMatch(part -> part.equals(value) || isConstant(part));
  }

  private boolean isConstant(SyntaxNode node) {
    return switch (node.kind()) {
      case LITERAL -> true;
      case PLUS, PARENTHESES -> node.children().stream().allMatch(this::isConstant);
      case NAME ->
          typeOf(node).filter(ValueType::isPlain).isPresent()
              && node.declarationOf(node.name()).filter(this::isLocalOrFinal).isPresent();
      default -> false;
    };
  }

  private boolean isLocalOrFinal(SyntaxNode variable) {
    return !variable.parent().is(Kind.CLASS) || FINAL.matcher(file.code(variable)).find();
  }

  private boolean canMove(List<SyntaxNode> nodes) {
    return nodes.stream().allMatch(node -> typeOf(node).isPresent());
  }

  private Optional<ValueType> variable(SyntaxNode node) {
    String name = node.name();
    if (passed.stream().anyMatch(other -> other.assigns(name))) {
      return Optional.empty();
    }
    if (node.is(Kind.FIELD_ACCESS) && written(file.text(node)).jdkClass() != null) {
      return Optional.of(written(file.text(node)));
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
      // Kotlin may know more of a variable's type inside the attempt, such as that it is not null.
      return declaration.map(this::declared).filter(type -> !file.isKotlin() || type.usable());
    }
    // In an anonymous class or a Kotlin lambda, an undeclared name can belong to that code.
    return isCapitalised(name) || !(file.isKotlin() || isInAnonymousClass(node))
        ? Optional.of(staticName(name))
        : Optional.empty();
  }

  private Optional<ValueType> creation(SyntaxNode node) {
    ValueType type = written(node.name());
    Class<?> jdkClass = type.jdkClass();
    return jdkClass != null && JdkSignatures.isPlainToCreate(jdkClass, node.children().size())
        ? Optional.of(type)
        : Optional.empty();
  }

  private Optional<ValueType> call(SyntaxNode call) {
    SyntaxNode receiver = call.receiver();
    if (receiver == null && file.isKotlin() && isCapitalised(call.name())) {
      return creation(call);
    }
    if (receiver == null) {
      return file.imports()
          .ownerOf(call.name())
          .map(owner -> method(written(owner), call))
          .orElseGet(() -> callees.ofEnclosing(call, repeat));
    }
    return typeOf(receiver)
        .flatMap(
            owner ->
                receiver.is(Kind.NAME, "this")
                    ? callees.ofEnclosing(call, repeat)
                    : method(owner, call));
  }

  private Optional<ValueType> method(ValueType owner, SyntaxNode call) {
    Class<?> jdkClass = owner.jdkClass();
    if (jdkClass != null) {
      return JdkSignatures.result(jdkClass, call.name(), call.arguments().size())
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
        .or(
            () ->
                isStatic && call.equals(key) && callees.isLibrary(owner.name())
                    ? Optional.of(ValueType.UNKNOWN)
                    : Optional.empty());
  }

  private boolean isInAnonymousClass(SyntaxNode node) {
    return node.ancestors().anyMatch(outer -> outer.is(Kind.CLASS) && repeat.contains(outer));
  }

  private ValueType declared(SyntaxNode variable) {
    return file.typeOf(variable).map(this::written).orElse(ValueType.UNKNOWN);
  }

  /** A name that no variable here has: a class, or else something inherited or imported. */
  private ValueType staticName(String name) {
    return isCapitalised(ImportEdits.simpleName(name)) ? written(name) : ValueType.UNKNOWN;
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
