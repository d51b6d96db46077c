package dev.idemlint.scanner.compiled;

import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.compiled.Tokens.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads {@code @Suppress} from Kotlin source, since it leaves no trace in class files. */
final class KotlinSuppressions {
  private static final Set<String> NAMES = Set.of("Suppress", "SuppressWarnings");

  /** After one of these, and before one of those, a line break does not end a declaration. */
  private static final Set<String> LEAVES_OPEN =
      Set.of("=", ",", ".", ":", "+", "-", "*", "/", "%", "&", "|", "by", "else", "to", "return");

  private static final Set<String> GOES_ON =
      Set.of(".", "?", ":", "=", "{", "&", "|", "else", "catch", "finally", "where", "by", "as");
  private static final Set<String> ACCESSORS = Set.of("get", "set", "constructor");

  private final String path;
  private final List<Token> tokens;

  private KotlinSuppressions(String path, String text) {
    this.path = path;
    this.tokens = Tokens.of(text);
  }

  static List<Suppression> in(String path, String text) {
    return new KotlinSuppressions(path, text).all();
  }

  private List<Suppression> all() {
    List<Suppression> all = new ArrayList<>();
    for (int start = 0; start < tokens.size(); start++) {
      int end = start;
      while (is(end, "@")) {
        end = afterAnnotation(end);
      }
      addNamed(start, end, all);
      start = Math.max(start, end - 1);
    }
    return all;
  }

  /** Adds the suppressions in a run of annotations, which all belong to what follows the run. */
  private void addNamed(int start, int end, List<Suppression> all) {
    for (int i = start; i < end; i++) {
      if (NAMES.contains(tokens.get(i).text()) && is(i + 1, "(")) {
        int close = afterBrackets(i + 1);
        Token name = tokens.get(i);
        Place annotation = span(is(i - 1, "@") ? tokens.get(i - 1) : name, tokens.get(close - 1));
        Place declaration =
            is(start + 1, "file")
                ? span(tokens.get(0), tokens.get(tokens.size() - 1))
                : span(tokens.get(start), tokens.get(lastOfDeclaration(end)));
        for (Token argument : tokens.subList(i + 1, close)) {
          if (argument.text().startsWith("\"")) {
            all.add(new Suppression(argument.text().replace("\"", ""), annotation, declaration));
          }
        }
      }
    }
  }

  private int afterAnnotation(int at) {
    int next = is(at + 2, ":") ? at + 3 : at + 1;
    if (is(next, "[")) {
      return afterBrackets(next);
    }
    while (is(next + 1, ".")) {
      next += 2;
    }
    boolean hasArguments =
        is(next + 1, "(") && tokens.get(next + 1).line() == tokens.get(next).line();
    return hasArguments ? afterBrackets(next + 1) : Math.min(next + 1, tokens.size());
  }

  private int afterBrackets(int open) {
    int depth = 0;
    int at = open;
    do {
      depth += tokens.get(at++).nesting();
    } while (depth > 0 && at < tokens.size());
    return at;
  }

  private int lastOfDeclaration(int first) {
    boolean listed = isInParentheses(first);
    int at = first;
    while (at < tokens.size() && tokens.get(at).nesting() >= 0 && !is(at, ";")) {
      if ((listed && is(at, ",")) || (at > first && endsAtLineBreak(first, at))) {
        break;
      }
      at = is(at, "@") ? afterAnnotation(at) : afterBrackets(at);
    }
    return at - 1;
  }

  private boolean endsAtLineBreak(int first, int at) {
    Token before = tokens.get(at - 1);
    Token after = tokens.get(at);
    return after.line() > before.endLine()
        && !LEAVES_OPEN.contains(before.text())
        && !GOES_ON.contains(after.text())
        && !(ACCESSORS.contains(after.text()) && is(at + 1, "("))
        // Whatever is indented below the declaration's first line is a part of it.
        && after.column() <= indentOf(first);
  }

  private int indentOf(int at) {
    int first = at;
    while (first > 0 && tokens.get(first - 1).line() == tokens.get(at).line()) {
      first--;
    }
    return tokens.get(first).column();
  }

  private boolean isInParentheses(int at) {
    int depth = 0;
    for (int i = at - 1; i >= 0; i--) {
      depth += tokens.get(i).nesting();
      if (depth > 0) {
        return is(i, "(");
      }
    }
    return false;
  }

  private boolean is(int at, String text) {
    return at >= 0 && at < tokens.size() && tokens.get(at).is(text);
  }

  private Place span(Token first, Token last) {
    return new Place(
        path, first.line(), first.column(), last.endLine(), last.column() + last.text().length());
  }
}
