package dev.idemlint.scanner;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.scanner.baseline.StaleEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
 * @param comparison null unless it shows only what a change brings in
 */
public record ScanResult(
    int files,
    List<Reported> findings,
    List<PaymentWrite> paymentWrites,
    List<Problem> problems,
    int suppressed,
    List<Suppression> unusedSuppressions,
    List<Reported> baselined,
    List<StaleEntry> staleEntries,
    Sources sources,
    @Nullable Path repository,
    @Nullable Comparison comparison) {

  /** The result of a run that compares with no commit. */
  public ScanResult(
      int files,
      List<Reported> findings,
      List<PaymentWrite> paymentWrites,
      List<Problem> problems,
      int suppressed,
      List<Suppression> unusedSuppressions,
      List<Reported> baselined,
      List<StaleEntry> staleEntries,
      Sources sources,
      @Nullable Path repository) {
    this(
        files,
        findings,
        paymentWrites,
        problems,
        suppressed,
        unusedSuppressions,
        baselined,
        staleEntries,
        sources,
        repository,
        null);
  }

  /** Whether all the code that could hold a finding was analysed. */
  public boolean isComplete() {
    for (Problem problem : problems) {
      if (problem.matters()) {
        return false;
      }
    }
    return true;
  }

  /**
   * This result for a part of a build.
   *
   * @param foreign the paths of the other parts, whose problems and notes do not count here
   */
  public ScanResult narrowed(Predicate<Reported> shown, Predicate<String> foreign) {
    return new ScanResult(
        files,
        findings.stream().filter(shown).toList(),
        paymentWrites,
        problems.stream()
            .map(it -> foreign.test(it.path()) ? new Problem(it.path(), it.message(), false) : it)
            .toList(),
        suppressed,
        unusedSuppressions.stream().filter(it -> !foreign.test(it.annotation().path())).toList(),
        baselined,
        staleEntries.stream().filter(it -> !foreign.test(it.fault().path())).toList(),
        sources,
        repository,
        comparison);
  }

  ScanResult withAccepted(List<Reported> accepted, List<StaleEntry> stale) {
    Set<Reported> hidden = Collections.newSetFromMap(new IdentityHashMap<>());
    hidden.addAll(accepted);
    List<Reported> shown = new ArrayList<>(findings);
    shown.removeIf(hidden::contains);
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
        repository,
        comparison);
  }

  ScanResult compared(
      Comparison with, List<Reported> added, List<PaymentWrite> writes, List<Problem> gaps) {
    return new ScanResult(
        files,
        added,
        writes,
        gaps,
        suppressed,
        unusedSuppressions,
        baselined,
        staleEntries,
        sources,
        repository,
        with);
  }

  /** What each altered payment was; null unless only added and altered ones are listed. */
  public @Nullable Map<PaymentWrite, PaymentWrite> alteredPayments() {
    return comparison == null ? null : comparison.altered();
  }

  public int count(Severity severity) {
    int count = 0;
    for (Reported reported : findings) {
      count += reported.severity() == severity ? 1 : 0;
    }
    return count;
  }
}
