package dev.idemlint.scanner;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.scanner.baseline.Baseline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run read and found. Every list is sorted by place.
 *
 * @param files how many source and class files were read
 * @param findings what is left after severities, suppressions and the baseline
 * @param suppressed how many findings {@code @SuppressWarnings} hides
 * @param baselined the findings that the baseline hides
 * @param staleEntries the baseline's entries for faults that are gone
 * @param repository the checkout that holds the code, if there is one
 */
public record ScanResult(
    int files,
    List<Reported> findings,
    List<PaymentWrite> paymentWrites,
    List<Problem> problems,
    int suppressed,
    List<Suppression> unusedSuppressions,
    List<Reported> baselined,
    List<Baseline.Entry> staleEntries,
    Sources sources,
    @Nullable Path repository) {

  /** Whether all the code that could hold a finding was analysed. */
  public boolean isComplete() {
    for (Problem problem : problems) {
      if (problem.matters()) {
        return false;
      }
    }
    return true;
  }

  /** This result as it stands once all of its findings are in the baseline. */
  public ScanResult afterAccepting() {
    List<Reported> all = new ArrayList<>(baselined);
    all.addAll(findings);
    return with(List.of(), all, List.of());
  }

  /** This result as it stands once the stale entries are out of the baseline. */
  public ScanResult afterPruning() {
    return with(findings, baselined, List.of());
  }

  /** With some of the findings taken as accepted. */
  ScanResult withAccepted(List<Reported> accepted, List<Baseline.Entry> stale) {
    Set<Reported> hidden = Collections.newSetFromMap(new IdentityHashMap<>());
    hidden.addAll(accepted);
    List<Reported> shown = new ArrayList<>(findings);
    shown.removeIf(hidden::contains);
    return with(shown, accepted, stale);
  }

  private ScanResult with(
      List<Reported> shown, List<Reported> accepted, List<Baseline.Entry> stale) {
    return new ScanResult(
        files,
        shown,
        paymentWrites,
        problems,
        suppressed,
        unusedSuppressions,
        accepted,
        stale,
        sources,
        repository);
  }

  public int count(Severity severity) {
    int count = 0;
    for (Reported reported : findings) {
      count += reported.severity() == severity ? 1 : 0;
    }
    return count;
  }
}
