package dev.idemlint.scanner.source.text;

import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.TypeDeclaration;
import dev.idemlint.core.ir.Place;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One parsed declaration, with the places of its nodes in the file that it was cut from. */
public final class Snippet {

  private final SourceText source;
  private final Place origin;
  private final Node root;
  private final Squeezed squeezed;

  /** The text is parsed between a line {@code before} it and {@code after}. */
  private Snippet(Member member, int to, String before, String after, boolean ofType) {
    int from = member.span().start();
    source = member.source();
    origin = member.source().place(from, from);
    StringBuilder text = new StringBuilder(member.source().text().substring(from, to));
    blankLocalEnums(member, from, text);
    squeezed = Squeezed.of(text.toString());
    CompilationUnit unit = Parser.parse(before + "\n" + squeezed.text() + after, origin.line() - 2);
    TypeDeclaration<?> type = unit.getType(0);
    if (ofType) {
      root = type;
    } else if (member.kind() == Member.Kind.ENUM_CONSTANT) {
      root = type.asEnumDeclaration().getEntry(0);
    } else {
      root = type.getMember(0);
    }
  }

  /** A type without its members. */
  public static Snippet header(TypeOutline type) {
    Member header = type.header();
    return new Snippet(header, header.span().end(), "", "{}", true);
  }

  /** A member without its body. Fields that are declared together keep their initialisers. */
  public static Snippet signature(TypeOutline owner, Member member) {
    return switch (member.kind()) {
      case METHOD, CONSTRUCTOR ->
          member.hasCode() ? cut(owner, member, member.span().code(), "{}}") : whole(owner, member);
      case ENUM_CONSTANT -> cut(owner, member, member.span().code(), "}");
      default ->
          member.hasCode() && member.names().size() == 1
              ? cut(owner, member, member.span().code(), ";}")
              : whole(owner, member);
    };
  }

  public static Snippet whole(TypeOutline owner, Member member) {
    Lookahead.Job job = member.ahead;
    member.ahead = null;
    Snippet parsed = job == null ? null : job.finish();
    return parsed != null ? parsed : parse(owner, member);
  }

  /** Null if it cannot be parsed, which {@link #whole} tells the cause of. */
  public static @Nullable Snippet wholeIfSound(TypeOutline owner, Member member) {
    try {
      return whole(owner, member);
    } catch (RuntimeException | StackOverflowError e) {
      return null;
    }
  }

  static Snippet parse(TypeOutline owner, Member member) {
    return cut(owner, member, member.span().end(), "}");
  }

  /** A whole file, but for its local enums; empty if it has a syntax error. */
  public static Optional<CompilationUnit> file(String text) {
    return file(text, callable -> false);
  }

  /** The same, without the bodies of the methods and constructors that are to be left out. */
  static Optional<CompilationUnit> file(String text, Predicate<Member> leftOut) {
    try {
      StringBuilder parsed = new StringBuilder(text);
      for (TypeOutline type : Outline.of(new SourceText("", text), "").allTypes()) {
        for (Member member : type.members()) {
          blankLocalEnums(member, 0, parsed);
          if (member.isCallable()
              && member.hasCode()
              && text.charAt(member.span().code()) == '{'
              && leftOut.test(member)) {
            Parser.blank(parsed, member.span().code() + 1, member.span().end() - 1);
          }
        }
      }
      return Optional.of(Parser.parse(parsed.toString(), 0));
    } catch (SyntaxException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  public SourceText source() {
    return source;
  }

  public Node root() {
    return root;
  }

  public Place place(Node node) {
    return place(node, node);
  }

  /** From the start of one node to the end of another. */
  public Place place(Node first, Node last) {
    Range from = first.getRange().orElse(null);
    Range to = last.getRange().orElse(null);
    if (from == null || to == null || source.isGenerated()) {
      return origin;
    }
    return new Place(
        origin.path(),
        line(from.begin.line),
        column(from.begin.line, from.begin.column),
        line(to.end.line),
        column(to.end.line, to.end.column) + 1);
  }

  private int line(int parsedLine) {
    return origin.line() + Math.max(0, parsedLine - 2);
  }

  private int column(int parsedLine, int parsedColumn) {
    return parsedColumn + (parsedLine <= 2 ? origin.column() - 1 : squeezed.shift(parsedLine - 2));
  }

  private static Snippet cut(TypeOutline owner, Member member, int to, String after) {
    String before =
        switch (owner.kind()) {
          case ENUM -> member.kind() == Member.Kind.ENUM_CONSTANT ? "enum E{" : "class C{";
          case RECORD -> "record R(){";
          case ANNOTATION -> "@interface A{";
          case CLASS, INTERFACE, IMPLICIT -> "class C{";
        };
    return new Snippet(member, to, before, after, false);
  }

  /** JavaParser cannot read an enum inside a method. It is read as a member type instead. */
  private static void blankLocalEnums(Member member, int origin, StringBuilder text) {
    for (TypeOutline local : member.localEnums()) {
      int end = Math.min(local.end() - origin, text.length());
      Parser.blank(text, local.header().span().start() - origin, end);
    }
  }
}
