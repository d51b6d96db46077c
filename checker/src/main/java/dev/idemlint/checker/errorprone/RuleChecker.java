package dev.idemlint.checker.errorprone;

import com.google.errorprone.BugPattern.SeverityLevel;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.bugpatterns.BugChecker.CompilationUnitTreeMatcher;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import dev.idemlint.checker.Report;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.fix.TextEdit;

/** Reports one rule's share of the findings. Error Prone calls it once for each file. */
abstract class RuleChecker extends BugChecker implements CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    for (Report report : SharedInspection.of(state).reportsIn(unit)) {
      if (report.rule().id().equals(canonicalName()) && !isSuppressedAround(report, state)) {
        state.reportMatch(describe(report, state));
      }
    }
    return Description.NO_MATCH;
  }

  /** Error Prone applies suppression only to the node that it is visiting. */
  private boolean isSuppressedAround(Report report, VisitorState state) {
    for (Tree node : report.node()) {
      if (isSuppressed(node, state)) {
        return true;
      }
    }
    return false;
  }

  // Only an override lets idemlint.toml give a severity.
  @SuppressWarnings("RestrictedApi")
  private Description describe(Report report, VisitorState state) {
    Description.Builder description =
        buildDescription(report.node().getLeaf())
            .setMessage(report.text())
            .setLinkUrl(report.rule().link());
    if (report.severity() != report.rule().defaultSeverity()) {
      boolean fails =
          report.severity() == Severity.ERROR
              && !state.errorProneOptions().isDropErrorsToWarnings();
      description.overrideSeverity(fails ? SeverityLevel.ERROR : SeverityLevel.WARNING);
    }
    if (!report.fix().isEmpty()) {
      SuggestedFix.Builder fix = SuggestedFix.builder();
      for (TextEdit edit : report.fix()) {
        fix.replace(edit.start(), edit.end(), edit.replacement());
      }
      description.addFix(fix.build());
    }
    return description.build();
  }
}
