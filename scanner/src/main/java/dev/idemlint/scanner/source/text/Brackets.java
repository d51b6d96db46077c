package dev.idemlint.scanner.source.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Steps over bracketed code, checking that it is balanced and noting the types declared in it. */
final class Brackets {
  static final int MAX_DEPTH = 500;
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  private final SourceText source;
  private final Lexer lexer;
  private final IntFunction<TypeOutline> enumAt;
  private final List<TypeOutline> enums = new ArrayList<>();
  private final List<String> anonymous = new ArrayList<>(0);
  private boolean declaresNamed;

  /** Where the creation starts whose type is being read, or -1. */
  private int creation = -1;

  private int depth;

  /** The function skims the enum whose keyword is the current token, given where it starts. */
  Brackets(SourceText source, Lexer lexer, int depth, IntFunction<TypeOutline> enumAt) {
    this.source = source;
    this.lexer = lexer;
    this.depth = depth;
    this.enumAt = enumAt;
  }

  LocalTypes localTypes() {
    return enums.isEmpty() && anonymous.isEmpty() && !declaresNamed
        ? LocalTypes.NONE
        : new LocalTypes(List.copyOf(enums), List.copyOf(anonymous), declaresNamed);
  }

  /** Moves past the current token or, if it opens a bracket, past its partner. Returns the end. */
  int skip() {
    int kind = lexer.kind();
    switch (kind) {
      case '(', '[', '{' -> {
        return skipGroup(CLOSERS.charAt(OPENERS.indexOf(kind)));
      }
      case ')', ']', '}', '"', '\'', '#', '`', Lexer.END -> throw unexpected(source, lexer);
      case Lexer.WORD -> creation = lexer.is("new") ? lexer.end() : creation;
      case ';' -> creation = -1;
      default -> {}
    }
    int end = lexer.end();
    lexer.next();
    return end;
  }

  static SyntaxException unexpected(SourceText source, Lexer lexer) {
    String cause =
        switch (lexer.kind()) {
          case Lexer.END -> "the file ends in the middle of a declaration";
          case '"', '\'' -> "a quote is never closed";
          case Lexer.LITERAL -> "unexpected literal";
          default -> "unexpected '" + lexer.text() + "'";
        };
    return new SyntaxException(source.lineOf(lexer.start()), cause);
  }

  static SyntaxException tooDeep(SourceText source, Lexer lexer) {
    return new SyntaxException(
        source.lineOf(lexer.start()),
        "brackets are nested deeper than the limit of " + MAX_DEPTH + " levels");
  }

  private int skipGroup(char closer) {
    if (++depth > MAX_DEPTH) {
      throw tooDeep(source, lexer);
    }
    int opening = lexer.start();
    int created = closer == ')' ? creation : -1;
    creation = -1;
    int previous = '{';
    int statement = lexer.end();
    lexer.next();
    while (lexer.kind() != closer) {
      int kind = lexer.kind();
      if (kind == Lexer.END) {
        throw new SyntaxException(source.lineOf(opening), "a bracket is never closed");
      }
      TypeOutline.Kind declared =
          kind == Lexer.WORD && previous != '.' ? TypeOutline.Kind.introducedBy(lexer) : null;
      if (declared == TypeOutline.Kind.ENUM) {
        TypeOutline local = enumAt.apply(statement);
        enums.add(local);
        statement = local.end();
        continue;
      }
      int end = skip();
      declaresNamed |= declared != null && lexer.kind() == Lexer.WORD;
      statement = kind == ';' || kind == '{' || kind == ':' ? end : statement;
      previous = kind;
    }
    depth--;
    creation = -1;
    int end = lexer.end();
    if (lexer.next() == '{' && created >= 0) {
      anonymous.add(source.text().substring(created, opening));
    }
    return end;
  }
}
