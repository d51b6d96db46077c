package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.SourceTree;
import dev.idemlint.core.fix.SyntaxNode;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.kotlin.KtTree;
import dev.idemlint.scanner.kotlin.declare.KotlinText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns Kotlin's tree into the syntax that fixes are planned on. A lambda always has a block; a
 * function may have an expression in the place of its block; a constructor's call is a {@code
 * CALL}; and a string template is an {@code OTHER} named {@link #TEMPLATE}, with its expressions in
 * it.
 */
public final class KotlinSyntaxView {
  public static final String TEMPLATE = "\"";

  private static final Set<String> ASSIGNMENTS =
      Set.of("=", "+=", "-=", "*=", "/=", "%=", "++", "--");

  private KotlinSyntaxView() {}

  /** Empty if the text has a syntax error, or is nested too deeply to be changed safely. */
  public static Optional<SourceTree> of(EditableText source) {
    String text = source.text();
    try {
      KtTree tree = KotlinText.parse(text.replace('\uFEFF', ' '));
      SyntaxNode root =
          new SyntaxNode(Kind.OTHER, 0, text.length(), "", views(tree.root().parts()));
      return tree.error().isEmpty()
          ? Optional.of(new SourceTree(source.path(), text, root))
          : Optional.empty();
    } catch (CodeTooLargeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static List<SyntaxNode> views(List<KtNode> nodes) {
    List<SyntaxNode> views = new ArrayList<>();
    nodes.forEach(node -> add(node, views));
    return views;
  }

  private static void add(KtNode node, List<SyntaxNode> views) {
    switch (node.kind()) {
      case PACKAGE_DIRECTIVE,
          IMPORT_LIST,
          IDENTIFIER,
          OPERATION_REFERENCE,
          LABEL_QUALIFIER,
          VALUE_ARGUMENT_NAME,
          TYPE_ARGUMENT_LIST,
          TYPE_PARAMETER_LIST,
          LITERAL_STRING_TEMPLATE_ENTRY,
          ESCAPE_STRING_TEMPLATE_ENTRY -> {}
      case ANNOTATION_ENTRY -> views.add(view(Kind.ANNOTATION, node, "", List.of()));
      case TYPE_REFERENCE -> views.add(view(Kind.TYPE, node, "", List.of()));
      case REFERENCE_EXPRESSION -> views.add(view(Kind.NAME, node, node.name(), List.of()));
      case THIS_EXPRESSION, SUPER_EXPRESSION ->
          views.add(view(Kind.NAME, node, node.text(), List.of()));
      case BLOCK -> views.add(view(Kind.BLOCK, node, "", statements(node)));
      case CALL_EXPRESSION -> views.add(call(node, KtNode.ABSENT, node));
      case DOT_QUALIFIED_EXPRESSION, SAFE_ACCESS_EXPRESSION ->
          views.add(
              node.part(1).is(KtKind.CALL_EXPRESSION)
                  ? call(node, node.part(0), node.part(1))
                  : view(
                      Kind.FIELD_ACCESS, node, node.part(1).name(), views(List.of(node.part(0)))));
      case STRING_TEMPLATE -> {
        List<SyntaxNode> inside = views(node.parts());
        views.add(
            inside.isEmpty()
                ? view(Kind.LITERAL, node, "", inside)
                : view(Kind.OTHER, node, TEMPLATE, inside));
      }
      default -> {
        Kind kind = kindOf(node);
        if (kind == null) {
          views.addAll(views(node.parts()));
        } else {
          views.add(
              view(
                  kind,
                  node,
                  node.is(KtKind.SECONDARY_CONSTRUCTOR) ? "constructor" : node.name(),
                  views(node.parts())));
        }
      }
    }
  }

  /** Null for a node that only holds others together. */
  private static @Nullable Kind kindOf(KtNode node) {
    String sign = node.child(KtKind.OPERATION_REFERENCE).text();
    return switch (node.kind()) {
      case CLASS, OBJECT_DECLARATION -> Kind.CLASS;
      case FUN -> node.name().isEmpty() ? Kind.LAMBDA : Kind.METHOD;
      case SECONDARY_CONSTRUCTOR -> Kind.METHOD;
      case PROPERTY, VALUE_PARAMETER, DESTRUCTURING_DECLARATION_ENTRY, ENUM_ENTRY ->
          node.name().isEmpty() ? null : Kind.VARIABLE;
      case FOR, WHILE, DO_WHILE -> Kind.LOOP;
      case IF -> Kind.IF;
      case CATCH -> Kind.CATCH;
      case WHEN_ENTRY -> Kind.ARROW_CASE;
      case LAMBDA_EXPRESSION -> Kind.LAMBDA;
      case OBJECT_LITERAL -> Kind.NEW;
      case PARENTHESIZED -> Kind.PARENTHESES;
      case LABELED_EXPRESSION -> node.lastPart().is(KtKind.LAMBDA_EXPRESSION) ? null : Kind.LABELED;
      case NULL, BOOLEAN_CONSTANT, FLOAT_CONSTANT, CHARACTER_CONSTANT, INTEGER_CONSTANT ->
          Kind.LITERAL;
      case BINARY_EXPRESSION, PREFIX_EXPRESSION, POSTFIX_EXPRESSION ->
          ASSIGNMENTS.contains(sign)
              ? Kind.ASSIGNMENT
              : sign.equals("+") && node.parts().size() == 3 ? Kind.PLUS : Kind.OTHER;
      case WHEN,
          TRY,
          RETURN,
          THROW,
          BREAK,
          CONTINUE,
          IS_EXPRESSION,
          BINARY_WITH_TYPE,
          ARRAY_ACCESS_EXPRESSION,
          CALLABLE_REFERENCE_EXPRESSION,
          CLASS_LITERAL_EXPRESSION,
          ANNOTATED_EXPRESSION,
          PROPERTY_ACCESSOR,
          PROPERTY_DELEGATE,
          CLASS_INITIALIZER,
          SUPER_TYPE_LIST,
          TYPEALIAS ->
          Kind.OTHER;
      default -> null;
    };
  }

  private static List<SyntaxNode> statements(KtNode block) {
    List<SyntaxNode> all = new ArrayList<>();
    for (KtNode statement : block.parts()) {
      List<SyntaxNode> inside = views(List.of(statement));
      switch (statement.kind()) {
        case PROPERTY, FUN, CLASS, FOR, WHILE, DO_WHILE, IF, LABELED_EXPRESSION ->
            all.addAll(inside);
        case DESTRUCTURING_DECLARATION -> {
          // Its variables are in sight of the statements that follow.
          all.addAll(views(statement.children(KtKind.DESTRUCTURING_DECLARATION_ENTRY)));
          all.add(view(Kind.STATEMENT, statement, "", views(List.of(statement.after("=")))));
        }
        default -> all.add(view(Kind.STATEMENT, statement, "", inside));
      }
    }
    return all;
  }

  private static SyntaxNode call(KtNode whole, KtNode receiver, KtNode call) {
    List<KtNode> parts = new ArrayList<>(call.parts());
    boolean named = call.part(0).is(KtKind.REFERENCE_EXPRESSION);
    if (named) {
      parts.remove(0);
    }
    parts.add(0, receiver);
    return view(Kind.CALL, whole, named ? call.part(0).name() : "", views(parts));
  }

  private static SyntaxNode view(Kind kind, KtNode node, String name, List<SyntaxNode> children) {
    return new SyntaxNode(kind, node.start(), node.end(), name, children);
  }
}
