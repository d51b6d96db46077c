package dev.idemlint.core.config;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Suppression;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Findings after severities and suppressions.
 *
 * @param suppressed how many findings a suppression hides
 * @param unused the suppressions of our rules that hide nothing
 */
public record Verdict(List<Reported> reported, int suppressed, List<Suppression> unused) {

  /**
   * Judges the findings in the files that are reported on.
   *
   * @param suppressions those of the same files; other tools' names are passed over
   */
  public static Verdict of(
      List<Finding> findings, Collection<Suppression> suppressions, Configurations configurations) {
    List<Suppression> ours = new ArrayList<>();
    for (Suppression suppression : suppressions) {
      if (isOurs(suppression.name())) {
        ours.add(suppression);
      }
    }
    List<Suppression> unused = new ArrayList<>(ours);
    List<Reported> reported = new ArrayList<>();
    int suppressed = 0;
    for (Finding finding : findings) {
      // A rule that is off still uses its suppressions: they are needed when it is on again.
      unused.removeIf(suppression -> suppression.covers(finding));
      Severity severity = configurations.known(finding.place().path()).severity(finding.rule());
      if (severity == Severity.OFF) {
        continue;
      }
      if (ours.stream().anyMatch(suppression -> suppression.covers(finding))) {
        suppressed++;
      } else {
        reported.add(new Reported(finding, severity));
      }
    }
    unused.sort((a, b) -> a.annotation().compareTo(b.annotation()));
    return new Verdict(List.copyOf(reported), suppressed, List.copyOf(unused));
  }

  private static boolean isOurs(String name) {
    for (Rule rule : Rule.values()) {
      if (rule.id().equals(name)) {
        return true;
      }
    }
    return name.equals(Suppression.ALL);
  }
}
