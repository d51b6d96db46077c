package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a key once, before the code that repeats: by moving its declaration, or in a new local. */
final class Hoisting {
  private final SourceTree file;
  private final SyntaxNode key;
  private final String repeatName;
  private final Landing landing;
  private final LocalNames names;

  private Hoisting(SyntaxNode key, String repeatName, Landing landing, LocalNames names) {
    this.file = landing.file();
    this.key = key;
    this.repeatName = repeatName;
    this.landing = landing;
    this.names = names;
  }

  static Optional<Fix> plan(
      SourceTree file, Finding finding, Repair.Hoist repair, Callees callees, LocalNames names) {
    SyntaxNode key = file.call(finding.place()).orElse(null);
    SyntaxNode repeat = key == null ? null : file.repeatAround(key, repair.repeat()).orElse(null);
    Landing landing = repeat == null ? null : Landing.before(file, repeat).orElse(null);
    if (key == null || repeat == null || landing == null) {
      return Optional.empty();
    }
    List<SyntaxNode> copies = TwinForks.expressions(file, key, repeat, repair.twins());
    if (copies.isEmpty()) {
      return Optional.empty();
    }
    SyntaxNode lastCopy = copies.get(copies.size() - 1);
    List<SyntaxNode> passed =
        landing.scope().stream().filter(node -> node.start() <= lastCopy.start()).toList();
    if (passed.stream().noneMatch(node -> node.contains(lastCopy))) {
      return Optional.empty();
    }
    String repeatName = copies.size() > 1 ? "forks" : repeat.is(Kind.LOOP) ? "retry loop" : "retry";
    return new Hoisting(key, repeatName, landing, names)
        .widest(copies, new MovableValue(file, key, repeat, callees, passed));
  }

  /** Takes the key's formatting along where it can, so that the result reads naturally. */
  private Optional<Fix> widest(List<SyntaxNode> copies, MovableValue movable) {
    SyntaxNode value = copies.get(0);
    ValueType type = movable.typeOf(value).orElse(null);
    // A text block would change with its indentation.
    if (type == null || file.text(value).contains("\"\"\"")) {
      return Optional.empty();
    }
    Optional<Fix> wider =
        movable.isOnlyFormatted(value)
            ? widest(copies.stream().map(SyntaxNode::parent).toList(), movable)
            : Optional.empty();
    return wider.or(() -> move(copies)).or(() -> extract(copies, type));
  }

  private Optional<Fix> move(List<SyntaxNode> values) {
    List<SyntaxNode> declarations = values.stream().map(SyntaxNode::parent).toList();
    SyntaxNode declaration = declarations.get(0);
    if (!declaration.is(Kind.VARIABLE)
        || !declarations.stream().allMatch(this::isWholeStatement)
        || !keepsItsMeaning(declaration.name(), declarations)
        || !names.claim(declaration.name(), key)) {
      return Optional.empty();
    }
    List<TextEdit> edits = declare(file.text(declaration), remarkAfter(declaration), declaration);
    declarations.forEach(each -> edits.add(removal(each)));
    return fix("Move '" + declaration.name() + "' before the ", edits);
  }

  private boolean isWholeStatement(SyntaxNode declaration) {
    if (file.isKotlin()) {
      String rest =
          file.code().substring(declaration.end(), file.source().lineEnd(declaration.end()));
      // The parser counts the comments beside a declaration as a part of it.
      return declaration.parent().is(Kind.BLOCK)
          && file.source().startsLine(declaration.start())
          && rest.isBlank()
          && file.code(declaration).equals(file.code(declaration).strip());
    }
    return declaration.parent().is(Kind.BLOCK)
        && file.code(declaration).endsWith(";")
        && "{;}".indexOf(file.code().charAt(file.endOfCodeBefore(declaration.start()) - 1)) >= 0
        && declaration.parent().children().stream()
            .noneMatch(other -> !other.equals(declaration) && other.contains(declaration.start()));
  }

  /** Whether, in its wider scope, the name clashes with nothing, hides nothing and stays final. */
  private boolean keepsItsMeaning(String name, List<SyntaxNode> declarations) {
    // A local of an anonymous class may have the name of one outside it.
    return landing.anchor().declarationOf(name).filter(v -> !v.parent().is(Kind.CLASS)).isEmpty()
        && landing.scope().stream()
            .flatMap(SyntaxNode::walk)
            .noneMatch(
                node ->
                    node.assigns(name)
                        || (node.is(Kind.VARIABLE, name) && !declarations.contains(node))
                        || (node.is(Kind.NAME, name)
                            && node.declarationOf(name).filter(declarations::contains).isEmpty()));
  }

  private TextEdit removal(SyntaxNode statement) {
    EditableText source = file.source();
    int end = statement.end() + remarkAfter(statement).length();
    String rest = source.text().substring(end, source.lineEnd(end));
    if (source.startsLine(statement.start()) && rest.isBlank()) {
      return new TextEdit(source.lineStart(statement.start()), source.nextLineStart(end), "");
    }
    return new TextEdit(statement.start(), end + rest.length() - rest.stripLeading().length(), "");
  }

  private String remarkAfter(SyntaxNode statement) {
    EditableText source = file.source();
    String rest = source.text().substring(statement.end(), source.lineEnd(statement.end()));
    return rest.strip().startsWith("//") ? rest : "";
  }

  private Optional<Fix> extract(List<SyntaxNode> values, ValueType type) {
    SyntaxNode value = values.get(0);
    if (!(type.usable() || file.isKotlin()) || value.parent().is(Kind.STATEMENT)) {
      return Optional.empty();
    }
    boolean isWholeKey = type.isString() && !value.parent().is(Kind.PLUS);
    String wanted =
        type.jdkClass() == null && type.usable()
            ? Character.toLowerCase(ImportEdits.simpleName(type.name()).charAt(0))
                + ImportEdits.simpleName(type.name()).substring(1)
            : isWholeKey ? KeyRecipe.VARIABLE : "keyNonce";
    String name = names.fresh(wanted, key);
    List<TextEdit> edits =
        declare(file.declaration(type.name(), name, file.text(value)), "", value);
    values.forEach(each -> edits.add(new TextEdit(each.start(), each.end(), name)));
    return fix("Make the key once, before the ", edits);
  }

  private List<TextEdit> declare(String declaration, String remark, SyntaxNode origin) {
    return new ArrayList<>(
        landing.declare(declaration, remark, file.source().indentation(origin.start())));
  }

  private Optional<Fix> fix(String titleStart, List<TextEdit> edits) {
    return Optional.of(new Fix(titleStart + repeatName, file.source().path(), edits));
  }
}
