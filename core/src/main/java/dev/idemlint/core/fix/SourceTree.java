package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.core.ir.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java or Kotlin file that parses: its text and its syntax. */
public final class SourceTree {
  private static final Pattern COMMENT_OR_QUOTE = Pattern.compile("//|/\\*|\"\"\"|[\"']");

  private final EditableText source;
  private final SyntaxNode root;
  private final String code;
  private final ImportEdits imports;

  public SourceTree(String path, String text, SyntaxNode root) {
    this.source = new EditableText(path, text);
    this.root = root;
    this.code = mask(source);
    this.imports = new ImportEdits(source, code);
  }

  EditableText source() {
    return source;
  }

  boolean isKotlin() {
    return source.isKotlin();
  }

  /** The statement that declares a local. Kotlin needs no type for it. */
  String declaration(String type, String name, String value) {
    return isKotlin() ? "val " + name + " = " + value : type + " " + name + " = " + value + ";";
  }

  SyntaxNode root() {
    return root;
  }

  ImportEdits imports() {
    return imports;
  }

  /** The text with its comments blanked and its quoted literals filled with quotes. */
  String code() {
    return code;
  }

  String code(SyntaxNode node) {
    return code.substring(node.start(), node.end());
  }

  String text(SyntaxNode node) {
    return source.text().substring(node.start(), node.end());
  }

  /** A node's text after some edits within it. */
  String edited(SyntaxNode node, List<TextEdit> edits) {
    return TextEdit.apply(edits, source.text().substring(0, node.end())).substring(node.start());
  }

  /** The smallest node of a kind in which a place starts. */
  Optional<SyntaxNode> innermost(Kind kind, Place place) {
    if (!place.path().equals(source.path())) {
      return Optional.empty();
    }
    int offset = source.start(place);
    return root.walk()
        .filter(node -> node.is(kind) && node.contains(offset))
        .reduce((outer, inner) -> inner);
  }

  /** The call or creation that a place spans, or whose last part it spans. */
  Optional<SyntaxNode> call(Place place) {
    if (!place.path().equals(source.path())) {
      return Optional.empty();
    }
    int start = source.start(place);
    int end = source.end(place);
    return root.walk()
        .filter(node -> node.is(Kind.CALL) || node.is(Kind.NEW))
        .filter(node -> node.contains(start) && node.end() == end)
        .reduce((outer, inner) -> inner);
  }

  /** The loop or callback around some code, in which a place starts. */
  Optional<SyntaxNode> repeatAround(SyntaxNode code, Place head) {
    if (!head.path().equals(source.path())) {
      return Optional.empty();
    }
    int offset = source.start(head);
    return code.ancestors().filter(node -> mayRepeat(node) && node.contains(offset)).findFirst();
  }

  /** In Kotlin, the loop of an inline function such as {@code repeat} has the place of its call. */
  private boolean mayRepeat(SyntaxNode node) {
    return node.is(Kind.LOOP)
        || node.isCallback()
        || (isKotlin() && node.is(Kind.CALL) && !node.children(Kind.LAMBDA).isEmpty());
  }

  /** The type of the variable that a name stands for, if this file spells it out. */
  Optional<String> declaredType(SyntaxNode name) {
    return name.is(Kind.NAME)
        ? name.declarationOf(name.name()).flatMap(this::typeOf)
        : Optional.empty();
  }

  /**
   * The type that a declaration spells out, which it does not with {@code var} or Lombok's {@code
   * val}.
   */
  Optional<String> typeOf(SyntaxNode variable) {
    return variable.children(Kind.TYPE).stream()
        .map(this::text)
        .filter(type -> !type.equals("var") && !type.equals("val"))
        .findFirst();
  }

  /**
   * Adds an argument or a parameter, on a line of its own if the last one has that.
   *
   * @param close the offset of the list's closing bracket
   */
  TextEdit append(List<SyntaxNode> items, int close, String item) {
    if (items.isEmpty()) {
      return TextEdit.insert(close, item);
    }
    SyntaxNode last = items.get(items.size() - 1);
    return TextEdit.insert(last.end(), "," + source.separatorBefore(last.start()) + item);
  }

  /** The offset just past the last code before {@code offset}. */
  int endOfCodeBefore(int offset) {
    int end = offset;
    while (end > 0 && Character.isWhitespace(code.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  /** The offset of the first code at or after {@code offset}. */
  int startOfCodeFrom(int offset) {
    int start = offset;
    while (start < code.length() && Character.isWhitespace(code.charAt(start))) {
      start++;
    }
    return start;
  }

  private static String mask(EditableText source) {
    String text = source.text();
    char[] masked = text.toCharArray();
    Matcher opening = COMMENT_OR_QUOTE.matcher(text);
    int end = 0;
    while (opening.find(end)) {
      String token = opening.group();
      end =
          switch (token) {
            case "//" -> source.lineEnd(opening.end());
            case "/*" -> after("*/", text, opening.end(), false);
            default -> after(token, text, opening.end(), true);
          };
      Arrays.fill(masked, opening.start(), end, token.startsWith("/") ? ' ' : '"');
    }
    return new String(masked);
  }

  private static int after(String closing, String text, int from, boolean escapes) {
    int at = from;
    while (at < text.length() && !text.startsWith(closing, at)) {
      at += escapes && text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + closing.length(), text.length());
  }
}
