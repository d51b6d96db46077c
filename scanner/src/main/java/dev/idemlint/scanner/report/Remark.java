package dev.idemlint.scanner.report;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.baseline.StaleEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything that a run has to say about a place, in the shape that flat formats want. Code that was
 * not analysed is one too, so that no report looks clean by accident.
 *
 * @param name a rule's name, or what else this is
 * @param place with line 0 for a whole file
 */
record Remark(Level level, String name, Place place, String message, @Nullable Finding finding) {
  enum Level {
    ERROR,
    WARNING,
    NOTE
  }

  /** The findings, then the rest. */
  static List<Remark> all(ScanResult result) {
    List<Remark> remarks = new ArrayList<>();
    for (Reported reported : result.findings()) {
      Finding finding = reported.finding();
      remarks.add(
          new Remark(
              Level.valueOf(reported.severity().name()),
              finding.rule().id(),
              finding.place(),
              finding.message() + " " + finding.remedy(),
              finding));
    }
    remarks.addAll(besideFindings(result));
    return remarks;
  }

  static List<Remark> besideFindings(ScanResult result) {
    List<Remark> remarks = new ArrayList<>();
    for (Suppression unused : result.unusedSuppressions()) {
      String message = "the suppression of " + unused.name() + " hides nothing; remove it";
      remarks.add(
          new Remark(Level.WARNING, "UnusedSuppression", unused.annotation(), message, null));
    }
    for (StaleEntry stale : result.staleEntries()) {
      String message =
          "the baseline accepts "
              + ClosingLine.count(stale.count(), stale.fault().rule() + " finding")
              + " in "
              + stale.fault().member()
              + " that no longer "
              + (stale.count() == 1 ? "occurs" : "occur")
              + "; prune the baseline";
      Place file = Place.ofLine(stale.fault().path(), 0);
      remarks.add(new Remark(Level.WARNING, "StaleBaselineEntry", file, message, null));
    }
    for (Problem problem : result.problems()) {
      Level level = problem.matters() ? Level.ERROR : Level.NOTE;
      Place file = Place.ofLine(problem.path(), 0);
      remarks.add(new Remark(level, "NotAnalysed", file, problem.message(), null));
    }
    return remarks;
  }

  /** The line for formats that cannot point at a whole file. */
  int line() {
    return Math.max(1, place.line());
  }
}
