package dev.idemlint.scanner.report;

import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.Resources;

/** The rules' sections of {@code rules.md}, which the build packs into the jar. */
public final class RuleManual {
  private static final String PAGE = Resources.text("report/rules.md");

  private RuleManual() {}

  /** The section as Markdown, without the links, which lead nowhere outside the repository. */
  public static String section(Rule rule) {
    int start = PAGE.indexOf("\n## " + rule.id() + "\n") + 1;
    if (start == 0) {
      throw new IllegalStateException("rules.md has no section on " + rule.id());
    }
    int end = PAGE.indexOf("\n## ", start);
    String section = PAGE.substring(start, end < 0 ? PAGE.length() : end);
    return section
            .replaceAll(" \\(\\[[^\\]]+]\\(samples/[^)]+\\)\\)", "")
            .replaceAll("\\[([^\\]]+)]\\((?!https?:)[^) ]+\\)", "$1")
            .strip()
        + "\n";
  }
}
