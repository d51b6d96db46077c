package dev.idemlint.scanner.fix;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.type.Type;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.SourceTree;
import dev.idemlint.core.fix.SyntaxNode;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns JavaParser's tree into the syntax that fixes are planned on. */
final class SourceSyntaxView {
  private final EditableText source;

  private SourceSyntaxView(EditableText source) {
    this.source = source;
  }

  /** Empty if the text has a syntax error, or is nested too deeply to be changed safely. */
  static Optional<SourceTree> of(EditableText source) {
    String text = source.text();
    try {
      return Snippet.file(text.substring(source.offset(1, 1)))
          .map(unit -> new SourceSyntaxView(source).views(unit.getTypes()))
          .map(types -> new SyntaxNode(Kind.OTHER, 0, text.length(), "", types))
          .map(root -> new SourceTree(source.path(), text, root));
    } catch (StackOverflowError e) {
      return Optional.empty();
    }
  }

  private List<SyntaxNode> views(List<? extends Node> nodes) {
    List<SyntaxNode> views = new ArrayList<>();
    for (Node node : nodes) {
      if (node.hasRange()) {
        add(node, views);
      } else {
        views.addAll(views(node.getChildNodes()));
      }
    }
    return views;
  }

  private void add(Node node, List<SyntaxNode> views) {
    if (node instanceof FieldDeclaration field) {
      addVariables(field, field.getAnnotations(), field.getVariables(), views);
    } else if (node instanceof VariableDeclarationExpr locals) {
      Node whole = locals.getParentNode().filter(ExpressionStmt.class::isInstance).orElse(locals);
      addVariables(whole, locals.getAnnotations(), locals.getVariables(), views);
    } else if (isWrapper(node)) {
      views.addAll(views(node.getChildNodes()));
    } else if (node instanceof AnnotationExpr) {
      views.add(view(Kind.ANNOTATION, node, "", List.of()));
    } else if (node instanceof ObjectCreationExpr creation) {
      views.add(creation(creation));
    } else if (node instanceof SwitchEntry entry) {
      views.add(switchEntry(entry));
    } else if (node instanceof TypeExpr type) {
      // The parser cannot tell the variable in key::toString from a type.
      views.add(view(Kind.NAME, node, type.getTypeAsString().split("\\.", 2)[0], List.of()));
    } else if (node instanceof Expression expression && !(node instanceof TypePatternExpr)) {
      views.add(branch(NodeKinds.of(expression), node));
    } else if (node instanceof Statement statement) {
      views.add(branch(NodeKinds.of(statement), node));
    } else if (node instanceof CatchClause) {
      views.add(branch(Kind.CATCH, node));
    } else if (node instanceof TypeDeclaration) {
      views.add(branch(Kind.CLASS, node));
    } else if (node instanceof CallableDeclaration
        || node instanceof CompactConstructorDeclaration) {
      views.add(branch(Kind.METHOD, node));
    } else if (node instanceof Parameter
        || node instanceof TypePatternExpr
        || node instanceof EnumConstantDeclaration) {
      views.add(branch(Kind.VARIABLE, node));
    } else if (node instanceof BodyDeclaration) {
      views.add(branch(Kind.OTHER, node));
    }
  }

  /**
   * Whether it is a statement that only the parser sees: around a declaration or a lambda's value.
   */
  private static boolean isWrapper(Node node) {
    if (node instanceof ExpressionStmt statement) {
      return statement.getExpression().isVariableDeclarationExpr()
          || node.getParentNode().filter(LambdaExpr.class::isInstance).isPresent();
    }
    return node instanceof Statement statement
        && (statement.isLocalClassDeclarationStmt() || statement.isLocalRecordDeclarationStmt());
  }

  private SyntaxNode branch(Kind kind, Node node) {
    List<SyntaxNode> children = views(node.getChildNodes());
    if (node instanceof MethodDeclaration method) {
      addType(method.getType(), children);
    } else if (node instanceof Parameter parameter && !parameter.isVarArgs()) {
      addType(parameter.getType(), children);
    }
    String name =
        node instanceof NodeWithSimpleName<?> named
            ? named.getNameAsString()
            : kind == Kind.NAME ? source.text().substring(start(node), end(node)) : "";
    return view(kind, node, name, children);
  }

  /** Each variable of {@code int a, b;} starts where the declaration does. */
  private void addVariables(
      Node declaration,
      List<AnnotationExpr> annotations,
      List<VariableDeclarator> variables,
      List<SyntaxNode> views) {
    for (int i = 0; i < variables.size(); i++) {
      VariableDeclarator variable = variables.get(i);
      List<SyntaxNode> children = views(annotations);
      addType(variable.getType(), children);
      children.addAll(views(variable.getInitializer().stream().toList()));
      int end = end(i == variables.size() - 1 ? declaration : variable);
      views.add(
          new SyntaxNode(
              Kind.VARIABLE, start(declaration), end, variable.getNameAsString(), children));
    }
  }

  private void addType(Type type, List<SyntaxNode> children) {
    if (type.hasRange() && !type.isUnknownType()) {
      children.add(view(Kind.TYPE, type, "", List.of()));
    }
  }

  private SyntaxNode creation(ObjectCreationExpr creation) {
    List<SyntaxNode> children = views(creation.getScope().stream().toList());
    children.addAll(views(creation.getArguments()));
    if (creation.getAnonymousClassBody().isPresent()) {
      Node before =
          creation.getArguments().getLast().map(Node.class::cast).orElse(creation.getType());
      int start = source.text().indexOf('{', end(before));
      List<SyntaxNode> members = views(creation.getAnonymousClassBody().get());
      children.add(new SyntaxNode(Kind.CLASS, start, end(creation), "", members));
    }
    return view(Kind.NEW, creation, creation.getType().getNameWithScope(), children);
  }

  private SyntaxNode switchEntry(SwitchEntry entry) {
    List<SyntaxNode> children = views(entry.getStatements());
    // A pattern's binding is no statement of the case, so it stands one level down.
    for (Expression label : entry.getLabels()) {
      children.add(view(Kind.OTHER, label, "", views(List.of(label))));
    }
    children.addAll(views(entry.getGuard().stream().toList()));
    Kind kind = entry.getType() == SwitchEntry.Type.STATEMENT_GROUP ? Kind.CASE : Kind.ARROW_CASE;
    return view(kind, entry, "", children);
  }

  private SyntaxNode view(Kind kind, Node node, String name, List<SyntaxNode> children) {
    return new SyntaxNode(kind, start(node), end(node), name, children);
  }

  private int start(Node node) {
    Range range = node.getRange().orElseThrow();
    return source.offset(range.begin.line, range.begin.column);
  }

  private int end(Node node) {
    Range range = node.getRange().orElseThrow();
    return source.offset(range.end.line, range.end.column + 1);
  }
}
