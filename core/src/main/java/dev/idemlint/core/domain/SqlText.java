package dev.idemlint.core.domain;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** As much of a statement in SQL or JPQL as tells a claim, a release and an addition. */
public final class SqlText {
  private static final Pattern STATEMENT =
      Pattern.compile("(?:insert (?:ignore )?into|update|delete from|select .*? from) ([\\w.]+).*");
  private static final Pattern WRITE =
      Pattern.compile("insert into |delete from |update \\S+ (?:as )?(?:\\w+ )?set ");
  private static final Pattern COMPARISON =
      Pattern.compile("(\\w+) ?(?:=|\\bin\\b|\\bis\\b) ?(\\([^)]*|'[^']*'|[-\\w.]+|[?:#{]|)");
  private static final Pattern DECORATION = Pattern.compile("[\"`]|/\\*.*?\\*/");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");
  private static final Pattern ADDITION =
      Pattern.compile("(\\w+) ?= ?(?:coalesce\\()?(?:\\w+\\.)?\\1(?:, ?0\\))? ?\\+ ?(\\S)");
  private static final Pattern COLUMNS = Pattern.compile("into \\S+ ?\\(([^)]*)\\)");

  private static final Pattern PARAMETER = Pattern.compile("(?::|#\\{)(\\w+)|\\?(\\d*)");

  private final String text;
  private final String table;

  /** What is no statement gives an empty text. */
  public SqlText(String written) {
    String plain =
        written.indexOf(' ') < 0
            ? ""
            : withCommonTablesLast(
                DECORATION
                    .matcher(written)
                    .replaceAll("")
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("\\s+", " "));
    Matcher statement = plain.isEmpty() ? null : STATEMENT.matcher(plain);
    boolean is = statement != null && statement.matches();
    text = is ? plain : "";
    table = statement != null && is ? statement.group(1) : "";
  }

  /** Puts the write first, so that the tables which choose its rows count as its condition. */
  private static String withCommonTablesLast(String statement) {
    if (!statement.startsWith("with ")) {
      return statement;
    }
    Matcher write = WRITE.matcher(statement);
    int start = write.find() ? write.start() : Math.max(0, statement.indexOf("select "));
    return statement.substring(start) + " " + statement.substring(0, start);
  }

  public String text() {
    return text;
  }

  public String table() {
    return table;
  }

  public boolean inserts() {
    return text.startsWith("insert");
  }

  public boolean deletes() {
    return text.startsWith("delete");
  }

  public boolean locks() {
    return text.contains(" for update");
  }

  public boolean toleratesDuplicates() {
    return text.contains(" on conflict")
        || text.contains(" on duplicate")
        || text.startsWith("insert ignore");
  }

  /** Whether an insert updates the row that is in its way, and answers as if it had made it. */
  public boolean alwaysWrites() {
    int update = text.indexOf(" do update ");
    return update > 0 && text.indexOf(" where ", update) < 0 && !text.contains(" returning ");
  }

  /** Whether an insert gives way to a row that has the same value in a column besides its id. */
  public boolean conflictsBesideId() {
    return toleratesDuplicates() && !text.replace(" ", "").contains("onconflict(id)");
  }

  /** Whether an insert gives the row's id itself, or writes nothing but one value. */
  public boolean namesRowId() {
    Matcher columns = COLUMNS.matcher(text);
    return columns.find()
        && (columns.group(1).indexOf(',') < 0
            || List.of(columns.group(1).split(" ?, ?", -1)).contains("id"));
  }

  /** Whether it changes a column that its condition tests, so that a second run finds no row. */
  public boolean isConditionalUpdate() {
    Set<String> changed = compared(assignments()).keySet();
    return BETWEEN_WORDS
        .splitAsStream(condition().replaceAll(":\\w+|#\\{[^}]*}|'[^']*'", ""))
        .anyMatch(changed::contains);
  }

  /** The constants that its condition asks of the columns which it changes. */
  public Set<String> requiredStates() {
    Map<String, String> required = compared(condition());
    required.keySet().retainAll(compared(assignments()).keySet());
    return required.values().stream()
        .flatMap(list -> Stream.of(list.split(",", -1)))
        .map(SqlText::bare)
        .collect(Collectors.toSet());
  }

  /** Puts in the constants that are given for its parameters, by name or by position from 1. */
  public SqlText binding(Map<String, String> constants) {
    StringBuilder bound = new StringBuilder();
    Matcher parameter = PARAMETER.matcher(text);
    for (int position = 1; parameter.find(); position++) {
      String name = Objects.requireNonNullElse(parameter.group(1), parameter.group(2));
      String constant = constants.get(name.isEmpty() ? String.valueOf(position) : name);
      parameter.appendReplacement(
          bound, constant == null ? "$0" : Matcher.quoteReplacement("'" + constant + "'"));
    }
    return new SqlText(parameter.appendTail(bound).toString());
  }

  /** The constants that it writes. */
  public Collection<String> writtenStates() {
    return compared(assignments()).values().stream().map(SqlText::bare).toList();
  }

  /** The column to which it adds a parameter, or else a literal; null if there is none. */
  public @Nullable String addsTo(boolean parameter) {
    Matcher addition = ADDITION.matcher(text);
    return addition.find() && Character.isDigit(addition.group(2).charAt(0)) != parameter
        ? addition.group(1)
        : null;
  }

  private String assignments() {
    int set = text.startsWith("update") ? text.indexOf(" set ") : -1;
    return set < 0 ? "" : text.substring(set, Math.max(set, text.length() - condition().length()));
  }

  private String condition() {
    return text.contains(" where ") ? text.substring(text.indexOf(" where ")) : "";
  }

  private static Map<String, String> compared(String clause) {
    Map<String, String> values = new HashMap<>();
    for (Matcher comparison = COMPARISON.matcher(clause); comparison.find(); ) {
      values.merge(comparison.group(1), comparison.group(2), (one, other) -> one + "," + other);
    }
    return values;
  }

  private static String bare(String constant) {
    return constant.substring(constant.lastIndexOf('.') + 1).replaceAll("[(' ]", "");
  }
}
