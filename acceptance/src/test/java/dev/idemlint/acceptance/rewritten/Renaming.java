package dev.idemlint.acceptance.rewritten;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives every class, method and variable that the cases declare a name that means nothing. */
final class Renaming {
  private static final String STRING = "\"(?:\\\\.|[^\"\\\\\\n])*\"";

  /** The second group is an annotation's string that names a member. Other strings stay. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(fallbackMethod = |target = |source = |@Query\\(|value = (?=\"\\{))("
              + STRING
              + ")|"
              + STRING
              + "|'.'|//.*|(?s:/\\*.*?\\*/)|\\w+");

  private static final Pattern MEMBER_IN_A_STRING =
      Pattern.compile("(?<=[.:{])\\w+|(?<=\")\\w+(?=\")|\\b\\p{Upper}\\p{Lower}\\w*");
  private static final Pattern ACCESSOR = Pattern.compile("(get|set|is|with)(\\p{Upper}.*)");

  /** Names that a request carries, that name a provider, or that Java or a library looks for. */
  private static final Pattern SIGNIFICANT =
      Pattern.compile(
          "(?i:.*idempotency_?key|.*stripe.*)|(find|exists)By.*|.*Repository|builder|build|toBuilder|values|valueOf|this|super|class|record");

  private final OwnNames own;
  private final Map<String, Integer> numbers = new HashMap<>();

  private Renaming(OwnNames own) {
    this.own = own;
  }

  static Renaming of(List<CaseFile> cases) throws IOException {
    return new Renaming(OwnNames.in(cases.stream().map(CaseFile::path).toList()));
  }

  String apply(CaseFile file) {
    return TOKEN
        .matcher(file.text())
        .replaceAll(token -> Matcher.quoteReplacement(replacement(file.path(), token)));
  }

  private String replacement(Path file, MatchResult token) {
    if (token.group(2) == null) {
      return renamed(file, token.group(), token.end());
    }
    return token.group(1)
        + MEMBER_IN_A_STRING
            .matcher(token.group(2))
            .replaceAll(name -> renamed(file, name.group(), 0));
  }

  private String renamed(Path file, String name, int end) {
    if (!own.isOwn(file, name, end) || SIGNIFICANT.matcher(name).matches()) {
      return name;
    }
    Matcher accessor = ACCESSOR.matcher(name);
    return accessor.matches()
        ? accessor.group(1) + meaningless(accessor.group(2))
        : meaningless(name);
  }

  /** A property and its accessors get the same number. */
  private String meaningless(String name) {
    String stem = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    return (stem.equals(name) ? "q" : "Q") + numbers.computeIfAbsent(stem, first -> numbers.size());
  }
}
