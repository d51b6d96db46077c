package dev.idemlint.benchmarks;

import java.util.Locale;

/** The figures of a run. */
final class Table {
  private final StringBuilder rows = new StringBuilder();
  private final StringBuilder repositories = new StringBuilder();

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, seconds < 10 ? "%.2f s" : "%.1f s", seconds);
  }

  static String factor(double ratio) {
    return String.format(Locale.ROOT, ratio < 2 ? "%.2fx" : "%.1fx", ratio);
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  void add(String work, String measured, String result, String target, boolean met) {
    add(work, measured, result, target + (met ? "" : ", **missed**"));
  }

  void add(String work, String measured, String result, String target) {
    append(rows, work, measured, result, target);
  }

  /** A row of the second table, which has one for each repository. */
  void addRepository(String... cells) {
    if (repositories.isEmpty()) {
      repositories.append(
          """

          | Repository | Java files | `check` | ast-grep | As fast | JVM starts behind | PMD | As fast |
          |---|---|---|---|---|---|---|---|
          """);
    }
    append(repositories, cells);
  }

  private static void append(StringBuilder table, String... cells) {
    String row = "| " + String.join(" | ", cells) + " |\n";
    System.err.print(row);
    table.append(row);
  }

  /** A row that says how many times as fast as a peer idemlint was. */
  void addRace(String work, double ours, String peer, double theirs, int target) {
    add(
        work,
        seconds(ours) + "; " + peer + " " + seconds(theirs),
        factor(theirs / ours) + " as fast",
        target + "x",
        theirs / ours >= target);
  }

  @Override
  public String toString() {
    return "On %d cores, %s %s, Java %s.\n\n| Work | Measured | Result | Target |\n|---|---|---|---|\n%s%s"
        .formatted(
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.version().feature(),
            rows,
            repositories);
  }
}
