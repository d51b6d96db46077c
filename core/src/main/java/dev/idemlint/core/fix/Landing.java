package dev.idemlint.core.fix;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The place just before repeated code, where a declaration runs once for each operation.
 *
 * @param anchor the statement, or the expression body of a lambda or a Kotlin function, that the
 *     declaration precedes
 */
record Landing(SourceTree file, SyntaxNode anchor) {
  private static final Pattern CONSTRUCTOR_CALL = Pattern.compile("(this|super)\\s*\\(");

  /** Empty where no local can be declared, as in a field's initialiser or a loop's condition. */
  static Optional<Landing> before(SourceTree file, SyntaxNode repeat) {
    if (file.isKotlin()) {
      return inKotlin(file, repeat);
    }
    SyntaxNode anchor = repeat;
    while (!anchor.isStatement() && !anchor.parent().is(Kind.LAMBDA)) {
      anchor = anchor.parent();
      if (anchor.is(Kind.CLASS) || anchor.is(Kind.ARROW_CASE) || anchor.is(Kind.LOOP)) {
        return Optional.empty();
      }
    }
    while (anchor.parent().is(Kind.LABELED)) {
      anchor = anchor.parent();
    }
    return Optional.of(new Landing(file, anchor)).filter(Landing::takesDeclaration);
  }

  /** Kotlin's statements are expressions too, so only a block or a function's body is a place. */
  private static Optional<Landing> inKotlin(SourceTree file, SyntaxNode repeat) {
    SyntaxNode anchor = repeat;
    for (SyntaxNode outer : repeat.ancestors().toList()) {
      if (outer.is(Kind.BLOCK) || (outer.is(Kind.METHOD) && !anchor.is(Kind.VARIABLE))) {
        return Optional.of(new Landing(file, anchor));
      }
      if (outer.is(Kind.CLASS)
          || outer.is(Kind.LOOP)
          || outer.is(Kind.LAMBDA)
          || outer.is(Kind.METHOD)) {
        break;
      }
      anchor = outer;
    }
    return Optional.empty();
  }

  private boolean takesDeclaration() {
    String code = file.code(anchor);
    SyntaxNode parent = anchor.parent();
    if (parent.is(Kind.LAMBDA)) {
      return returnsValue(parent).isPresent();
    }
    // javac shows "int a, b;" as two statements with one start, and a for's parts as statements.
    boolean isWhole =
        (code.endsWith(";") || code.endsWith("}"))
            && parent.children().stream().filter(node -> node.start() == anchor.start()).count()
                == 1;
    return isWhole
        && !CONSTRUCTOR_CALL.matcher(code).lookingAt()
        && (isInList() || parent.is(Kind.IF) || parent.is(Kind.LOOP));
  }

  /**
   * Whether a lambda's block would need a {@code return}. A call can be the body of either kind of
   * lambda, so that is empty unless the catalogue knows the method which takes the lambda.
   */
  private static Optional<Boolean> returnsValue(SyntaxNode lambda) {
    SyntaxNode body = lambda.last();
    if (!body.is(Kind.CALL) && !body.is(Kind.NEW) && !body.is(Kind.ASSIGNMENT)) {
      return Optional.of(true);
    }
    SyntaxNode taker = lambda.parent();
    if (does(taker, Operation.EACH_MAP) || does(taker, Operation.PUBLISHER_MAP)) {
      return Optional.of(true);
    }
    return does(taker, Operation.EACH)
            && taker.parent().is(Kind.STATEMENT)
            && taker.parent().start() == taker.start()
        ? Optional.of(false)
        : Optional.empty();
  }

  private static boolean does(SyntaxNode call, Operation operation) {
    return call.is(Kind.CALL)
        && Catalogue.builtIn().aboutName(call.name()).stream()
            .anyMatch(entry -> entry.text(Attribute.DOES).equals(operation.name()));
  }

  private boolean isInList() {
    return anchor.parent().is(Kind.BLOCK) || anchor.parent().is(Kind.CASE);
  }

  /** The code in which a variable that is declared here is in scope. */
  List<SyntaxNode> scope() {
    if (!isInList()) {
      return List.of(anchor);
    }
    SyntaxNode list = anchor.parent();
    List<SyntaxNode> peers = list.is(Kind.CASE) ? list.parent().children() : list.children();
    return peers.stream().filter(node -> node.end() > anchor.start()).toList();
  }

  /**
   * The edits that put a declaration here.
   *
   * @param remark a line comment that goes with it, or ""
   * @param indentation that of the line which the declaration comes from
   */
  List<TextEdit> declare(String declaration, String remark, String indentation) {
    EditableText source = file.source();
    int start = anchor.start();
    boolean isLambda = anchor.parent().is(Kind.LAMBDA);
    String lineBreak = source.lineBreak(start);
    String here = source.indentation(start);
    String open = isLambda && returnsValue(anchor.parent()).orElse(false) ? "return " : "";
    String close = isLambda ? ";" : "";
    if (!source.startsLine(start) || (file.isKotlin() && !isInList())) {
      String gap = file.isKotlin() ? "; " : " ";
      String statement = declaration + (remark.isEmpty() ? gap : remark + lineBreak + here);
      return isInList()
          ? List.of(TextEdit.insert(start, statement))
          : List.of(
              TextEdit.insert(start, (file.isKotlin() ? "run { " : "{ ") + statement + open),
              TextEdit.insert(anchor.end(), close + " }"));
    }
    String line = source.reindented(declaration, indentation, start) + remark + lineBreak;
    if (isInList()) {
      return List.of(TextEdit.insert(topOfComments(), here + line));
    }
    int header = file.endOfCodeBefore(start);
    String outer = source.indentation(isLambda ? header : anchor.parent().start());
    return List.of(
        TextEdit.insert(header, " {"),
        TextEdit.insert(start, line + here + open),
        TextEdit.insert(anchor.end(), close + lineBreak + outer + "}"));
  }

  /** The start of the anchor's line, or of the line comments above it, which stay with it. */
  private int topOfComments() {
    EditableText source = file.source();
    int top = source.lineStart(anchor.start());
    int previousCode = file.endOfCodeBefore(top);
    while (source.lineStart(top - 1) >= previousCode) {
      String above = source.text().substring(source.lineStart(top - 1), top);
      if (!above.strip().startsWith("//") || above.contains("*/")) {
        break;
      }
      top = source.lineStart(top - 1);
    }
    return top;
  }
}
