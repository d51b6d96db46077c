package dev.idemlint.scanner.source.text;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParseStart;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.Problem;
import com.github.javaparser.StringProvider;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.idemlint.core.ir.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * JavaParser, set up to be lean. Its time doubles with each lambda or anonymous class that stands
 * in another, so deep ones are parsed on their own and grafted in.
 */
final class Parser {
  private static final int DEEP = 4;

  private static final ThreadLocal<JavaParser> PARSER = ThreadLocal.withInitial(Parser::lean);

  /** A lambda's block or an anonymous class's body, with its braces. */
  private record Closure(int start, int end, boolean isBlock) {}

  /**
   * Ends with an exception that is made once. The parser would make one, with its trace, each time.
   */
  private static final class Input extends StringProvider {
    @SuppressWarnings("StaticAssignmentOfThrowable") // It is only a signal.
    private static final IOException END = new IOException("end of the text");

    Input(String text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count < 0) {
        throw END;
      }
      return count;
    }
  }

  private Parser() {}

  /** The offset is added to the line of a syntax error. */
  static CompilationUnit parse(String text, int lineOffset) {

    List<Closure> deep = deepClosures(text);
    StringBuilder shallow = new StringBuilder(text);
    for (Closure closure : deep) {
      blank(shallow, closure.start + 1, closure.end - 1);
    }
    ParseResult<CompilationUnit> result =
        PARSER.get().parse(ParseStart.COMPILATION_UNIT, new Input(shallow.toString()));
    if (!result.isSuccessful()) {
      throw failure(result.getProblems().get(0), lineOffset);
    }
    CompilationUnit unit = result.getResult().orElseThrow();
    if (!deep.isEmpty()) {
      graft(unit, new SourceText("", text), deep, lineOffset);
    }
    return unit;
  }

  /** Replaces code by spaces, so that all around it keeps its place. */
  static void blank(StringBuilder text, int from, int to) {
    for (int i = from; i < to; i++) {
      if (text.charAt(i) > ' ') {
        text.setCharAt(i, ' ');
      }
    }
  }

  private static void graft(Node root, SourceText source, List<Closure> deep, int lineOffset) {
    Map<Position, Node> byEnd = new HashMap<>();
    root.walk(
        node -> {
          if (node instanceof BlockStmt || node instanceof ObjectCreationExpr) {
            node.getEnd().ifPresent(end -> byEnd.put(end, node));
          }
        });
    for (Closure closure : deep) {
      Place place = source.place(closure.start, closure.end);
      StringBuilder text = new StringBuilder(closure.isBlock ? "class C{" : "class C");
      int indent = place.column() - 1 - (place.line() == 1 ? text.length() : 0);
      text.append("\n".repeat(place.line() - 1)).append(" ".repeat(Math.max(0, indent)));
      text.append(source.text(), closure.start, closure.end).append(closure.isBlock ? "}" : "");
      NodeList<BodyDeclaration<?>> members =
          parse(text.toString(), lineOffset).getType(0).getMembers();
      Node hollow = byEnd.get(new Position(place.endLine(), place.endColumn() - 1));
      if (hollow instanceof BlockStmt block && closure.isBlock) {
        block.setStatements(members.get(0).asInitializerDeclaration().getBody().getStatements());
      } else if (hollow instanceof ObjectCreationExpr creation) {
        creation.setAnonymousClassBody(members);
      } else {
        throw new SyntaxException(place.line() + lineOffset, "unexpected '{'");
      }
    }
  }

  /** The outermost of the closures that are deep. The text's brackets are balanced. */
  private static List<Closure> deepClosures(String text) {
    List<Closure> deep = new ArrayList<>();
    int brace = -1;
    for (int i = 0; i <= DEEP; i++) {
      brace = text.indexOf('{', brace + 1);
      if (brace < 0) {
        return deep;
      }
    }
    Lexer lexer = new Lexer(text);
    lexer.next();
    while (lexer.kind() != Lexer.END) {
      scan(lexer, 0, deep);
      lexer.next();
    }
    return deep;
  }

  /** Moves to the bracket that closes the current group. */
  private static void scan(Lexer lexer, int depth, List<Closure> deep) {
    boolean afterNew = false;
    boolean afterCreation = false;
    int previous = Lexer.END;
    for (int kind = lexer.kind();
        kind != Lexer.END && ")]}".indexOf(kind) < 0;
        kind = lexer.next()) {
      boolean isBlock = kind == '{' && previous == '>';
      boolean isClosure = isBlock || (kind == '{' && afterCreation);
      afterCreation = kind == '(' && afterNew;
      if (kind == '(' || kind == '[' || kind == '{') {
        int start = lexer.start();
        lexer.next();
        scan(lexer, depth + (isClosure ? 1 : 0), deep);
        if (isClosure && depth + 1 == DEEP && lexer.kind() == '}') {
          deep.add(new Closure(start, lexer.end(), isBlock));
        }
      }
      afterNew = lexer.is("new") || (afterNew && "([{;".indexOf(kind) < 0);
      // Only the end of an arrow is kept as '>'.
      previous = kind == '>' && previous != '-' ? Lexer.END : kind;
    }
  }

  private static SyntaxException failure(Problem problem, int lineOffset) {
    int line =
        problem.getLocation().flatMap(TokenRange::toRange).map(at -> at.begin.line).orElse(2);
    // The rest lists every token that could have come, or counts lines from the snippet's start.
    String cause =
        problem
            .getMessage()
            .replaceFirst("(?s), expected.*", "")
            .replaceFirst(" at line \\d+, column \\d+", "")
            .replaceAll("\\s+", " ");
    return new SyntaxException(Math.max(line, 2) + lineOffset, cause);
  }

  private static JavaParser lean() {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    // The validators halve the speed, recurse over long expressions, and only repeat javac.
    configuration.getProcessors().clear();
    return new JavaParser(configuration);
  }
}
