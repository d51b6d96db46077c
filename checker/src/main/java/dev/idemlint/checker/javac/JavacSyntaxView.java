package dev.idemlint.checker.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.fix.SyntaxNode;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a file to the fix planner as it is written, without what javac and Lombok have added. */
final class JavacSyntaxView {
  private final JavacFile file;

  JavacSyntaxView(JavacFile file) {
    this.file = file;
  }

  SyntaxNode root() {
    List<SyntaxNode> types = nodes(file.unit(), file.unit().getTypeDecls());
    return new SyntaxNode(Kind.OTHER, 0, file.text().length(), "", types);
  }

  private List<SyntaxNode> nodes(Tree parent, List<? extends @Nullable Tree> trees) {
    List<SyntaxNode> nodes = new ArrayList<>();
    for (Tree tree : trees) {
      if (tree instanceof ModifiersTree modifiers) {
        nodes.addAll(nodes(parent, modifiers.getAnnotations()));
      } else if (tree != null && isWritten(tree, parent)) {
        nodes.add(node(tree, kindOf(tree), nameOf(tree), childrenOf(tree)));
      } else if (tree instanceof TryTree
          || tree instanceof BlockTree
          || tree instanceof SynchronizedTree) {
        // Lombok's wrappers around a method's code.
        nodes.addAll(nodes(parent, Children.of(tree)));
      }
    }
    return nodes;
  }

  private List<SyntaxNode> childrenOf(Tree tree) {
    if (tree instanceof AnnotationTree) {
      return List.of();
    } else if (tree instanceof VariableTree it) {
      return withType(
          tree, it.getType(), nodes(tree, Arrays.asList(it.getModifiers(), it.getInitializer())));
    } else if (tree instanceof MethodTree it) {
      List<SyntaxNode> parts = nodes(tree, Arrays.asList(it.getModifiers(), it.getBody()));
      parts.addAll(nodes(tree, it.getParameters()));
      return withType(tree, it.getReturnType(), parts);
    } else if (tree instanceof MethodInvocationTree it) {
      List<SyntaxNode> parts = nodes(tree, Children.of(it.getMethodSelect()));
      parts.addAll(nodes(tree, it.getArguments()));
      return parts;
    } else if (tree instanceof NewClassTree it) {
      List<SyntaxNode> parts = nodes(tree, it.getArguments());
      parts.addAll(nodes(tree, Arrays.asList(it.getEnclosingExpression(), it.getClassBody())));
      return parts;
    } else if (tree instanceof ClassTree it) {
      List<SyntaxNode> parts = nodes(tree, it.getMembers());
      parts.addAll(nodes(tree, List.of(it.getModifiers())));
      return parts;
    }
    return nodes(tree, Children.of(tree));
  }

  private List<SyntaxNode> withType(Tree parent, @Nullable Tree type, List<SyntaxNode> parts) {
    if (type != null && isWritten(type, parent)) {
      parts.add(node(type, Kind.TYPE, "", List.of()));
    }
    return parts;
  }

  private SyntaxNode node(Tree tree, Kind kind, String name, List<SyntaxNode> children) {
    return new SyntaxNode(kind, file.start(tree), file.end(tree), name, children);
  }

  private boolean isWritten(Tree tree, Tree parent) {
    int start = file.start(tree);
    int end = file.end(tree);
    boolean inside =
        parent instanceof CompilationUnitTree
            || (start >= file.start(parent) && end <= file.end(parent));
    if (start < 0 || end <= start || !inside) {
      return false;
    }
    // Lombok gives what it generates the place of the annotation that asked for it.
    return !(tree instanceof MethodTree method && method.getBody() != null)
        || file.text().startsWith("{", file.start(method.getBody()));
  }

  private String nameOf(Tree tree) {
    if (tree instanceof ClassTree it) {
      return it.getSimpleName().toString();
    } else if (tree instanceof MethodTree it) {
      return it.getName().toString();
    } else if (tree instanceof VariableTree it) {
      return it.getName().toString();
    } else if (tree instanceof MethodInvocationTree it) {
      return Variables.nameIn(it.getMethodSelect());
    } else if (tree instanceof NewClassTree it) {
      Tree type = it.getIdentifier();
      return (type instanceof ParameterizedTypeTree generic ? generic.getType() : type).toString();
    }
    return Variables.nameIn(tree);
  }

  private static Kind kindOf(Tree tree) {
    return switch (tree.getKind()) {
      case CLASS, INTERFACE, ENUM, RECORD, ANNOTATION_TYPE -> Kind.CLASS;
      case METHOD -> Kind.METHOD;
      case VARIABLE -> Kind.VARIABLE;
      case ANNOTATION, TYPE_ANNOTATION -> Kind.ANNOTATION;
      case BLOCK -> Kind.BLOCK;
      case CASE ->
          ((CaseTree) tree).getCaseKind() == CaseTree.CaseKind.RULE ? Kind.ARROW_CASE : Kind.CASE;
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> Kind.LOOP;
      case IF -> Kind.IF;
      case LABELED_STATEMENT -> Kind.LABELED;
      case CATCH -> Kind.CATCH;
      case LAMBDA_EXPRESSION -> Kind.LAMBDA;
      case METHOD_INVOCATION -> Kind.CALL;
      case NEW_CLASS -> Kind.NEW;
      case IDENTIFIER -> Kind.NAME;
      case MEMBER_SELECT -> Kind.FIELD_ACCESS;
      case ASSIGNMENT, PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
          Kind.ASSIGNMENT;
      case PLUS -> Kind.PLUS;
      case PARENTHESIZED -> Kind.PARENTHESES;
      case CONDITIONAL_EXPRESSION -> Kind.CONDITIONAL;
      default -> {
        if (tree instanceof CompoundAssignmentTree) {
          yield Kind.ASSIGNMENT;
        } else if (tree instanceof LiteralTree) {
          yield Kind.LITERAL;
        }
        yield tree instanceof StatementTree ? Kind.STATEMENT : Kind.OTHER;
      }
    };
  }
}
