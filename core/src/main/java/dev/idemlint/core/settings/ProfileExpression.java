package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Spring's conditions on profiles, such as {@code dev & (eu | us)}. A comma means "or". */
public final class ProfileExpression {
  private static final Pattern TOKEN = Pattern.compile("[!&|,()]|[^!&|,()\\s]+");
  private static final int MOST_NAMES = 12;
  private static final int MOST_TOKENS = 200;

  private final List<String> tokens;
  private final Set<String> active;
  private int next;
  private boolean malformed;

  private ProfileExpression(List<String> tokens, Set<String> active) {
    this.tokens = tokens;
    this.active = active;
  }

  /** Whether all of the expressions are false whenever no trial profile is active. */
  public static boolean isOnlyForTrials(List<String> expressions, Vocabulary words) {
    for (String expression : expressions) {
      List<String> names = lastingNames(expression, words);
      if (names.size() > MOST_NAMES) {
        return false;
      }
      for (int chosen = 0; chosen < 1 << names.size(); chosen++) {
        Set<String> active = new HashSet<>();
        for (int i = 0; i < names.size(); i++) {
          if ((chosen >> i & 1) == 1) {
            active.add(names.get(i));
          }
        }
        if (holds(expression, active)) {
          return false;
        }
      }
    }
    return !expressions.isEmpty();
  }

  /** Whether it is true with those profiles. One that cannot be read excuses nothing, so it is. */
  static boolean holds(String expression, Set<String> active) {
    ProfileExpression reader = new ProfileExpression(tokens(expression), active);
    return reader.tokens.size() > MOST_TOKENS
        || reader.either()
        || reader.malformed
        || reader.next < reader.tokens.size();
  }

  /** The profiles that it names, but those for trials. */
  static List<String> lastingNames(String expression, Vocabulary words) {
    List<String> names = new ArrayList<>();
    for (String token : tokens(expression)) {
      boolean trial = words.is(Meaning.TRIAL_PROFILE, token.toLowerCase(Locale.ROOT));
      if (isName(token) && !trial && !names.contains(token)) {
        names.add(token);
      }
    }
    return names;
  }

  private static List<String> tokens(String expression) {
    return TOKEN.matcher(expression).results().map(MatchResult::group).toList();
  }

  private static boolean isName(String token) {
    return !"!&|,()".contains(token);
  }

  private boolean either() {
    boolean value = both();
    while (takes("|") || takes(",")) {
      value |= both();
    }
    return value;
  }

  private boolean both() {
    boolean value = single();
    while (takes("&")) {
      value &= single();
    }
    return value;
  }

  private boolean single() {
    if (takes("!")) {
      return !single();
    }
    if (takes("(")) {
      boolean value = either();
      malformed |= !takes(")");
      return value;
    }
    if (next == tokens.size() || !isName(tokens.get(next))) {
      malformed = true;
      return false;
    }
    return active.contains(tokens.get(next++));
  }

  private boolean takes(String token) {
    boolean there = next < tokens.size() && tokens.get(next).equals(token);
    next += there ? 1 : 0;
    return there;
  }
}
