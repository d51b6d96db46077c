package dev.idemlint.scanner.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.outline.Lexeme;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Code as a list of words and marks that every formatter gives alike. */
final class Spellings {
  private static final int MOST_WORDS = 150;
  private static final int SHAPE_DIGITS = 8;
  private static final Set<String> MODIFIERS =
      Set.of("public", "protected", "private", "internal", "static", "final");
  private static final Pattern TEMPLATE = Pattern.compile("\\$\\{?([\\p{L}_][\\p{L}\\p{N}_]*)}?");

  private Spellings() {}

  static List<String> of(List<Lexeme> lexemes, String path) {
    List<String> words = new ArrayList<>();
    for (Lexeme lexeme : lexemes) {
      String word = lexeme.text();
      int last = words.size() - 1;
      if (word.equals(")") && last >= 0 && words.get(last).equals(",")) {
        words.remove(last);
      }
      if (word.startsWith("\"\"\"")) {
        word = '"' + word.replaceAll("[\\s\"\\\\]", "") + '"';
      }
      if (word.startsWith("\"") && path.endsWith(".kt")) {
        addTemplate(word, words);
      } else {
        words.add(word);
      }
    }
    return words;
  }

  /** The names in a Kotlin string follow it, where they can be renamed like any other. */
  private static void addTemplate(String literal, List<String> words) {
    Matcher name = TEMPLATE.matcher(literal);
    words.add(name.replaceAll("\\$"));
    name.reset().results().forEach(found -> words.add(found.group(1)));
  }

  static String join(List<String> words) {
    StringBuilder code = new StringBuilder();
    String previous = "(";
    for (String word : words.subList(0, Math.min(words.size(), MOST_WORDS))) {
      boolean apart =
          previous.equals(",")
              || (isWord(previous) && isWord(word))
              || (previous.equals("/") && (word.equals("/") || word.equals("*")));
      code.append(apart ? " " : "").append(word);
      previous = word;
    }
    return code.toString();
  }

  static List<String> split(String code) {
    return Lexeme.all(code).stream().map(Lexeme::text).toList();
  }

  /** Names are numbered in the order in which they come, a member's apart from a variable's. */
  static String shape(List<String> words) {
    Map<String, Integer> numbers = new HashMap<>();
    StringBuilder blind = new StringBuilder();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (!Lexeme.isName(word)) {
        blind.append(word);
      } else if (!MODIFIERS.contains(word)) {
        String name =
            (is(words, i - 1, ".") ? "." : "") + word + (is(words, i + 1, "(") ? "(" : "");
        numbers.putIfAbsent(name, numbers.size());
        blind.append('#').append(numbers.get(name));
      }
    }
    return UUID.nameUUIDFromBytes(blind.toString().getBytes(UTF_8))
        .toString()
        .substring(0, SHAPE_DIGITS);
  }

  /**
   * A call is marked from its name on where its chain is wrapped. This is where the chain starts.
   */
  static int startOfChain(List<Lexeme> lexemes, int marked) {
    List<String> words = lexemes.stream().map(Lexeme::text).toList();
    int at = marked;
    while (at >= 2 && is(words, at - 1, ".")) {
      at -= 2;
      while (at > 0 && (is(words, at, "?") || is(words, at, "!"))) {
        at--;
      }
      while (at > 0 && List.of(")", "]", "}").contains(words.get(at))) {
        int opening = opening(words, at);
        String before = opening > 0 ? words.get(opening - 1) : "(";
        boolean applied = (Lexeme.isName(before) && !before.equals("return")) || before.equals(")");
        at = applied ? opening - 1 : opening;
      }
    }
    return at < marked && is(words, at - 1, "new") ? at - 1 : at;
  }

  static boolean is(List<String> words, int at, String word) {
    return at >= 0 && at < words.size() && words.get(at).equals(word);
  }

  private static int opening(List<String> words, int closing) {
    int depth = 0;
    for (int at = closing; at > 0; at--) {
      switch (words.get(at)) {
        case ")", "]", "}" -> depth++;
        case "(", "[", "{" -> depth--;
        default -> {}
      }
      if (depth == 0) {
        return at;
      }
    }
    return 0;
  }

  private static boolean isWord(String word) {
    return Character.isJavaIdentifierPart(word.codePointAt(0)) || word.startsWith("\"");
  }
}
