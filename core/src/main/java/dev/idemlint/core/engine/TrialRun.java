package dev.idemlint.core.engine;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.reach.Reached;
import dev.idemlint.core.reach.Trial.Verdict;
import dev.idemlint.core.rules.Judgement;
import dev.idemlint.core.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/** Tries methods in an analysis of their own, since the search for the real one is not finished. */
final class TrialRun {
  private TrialRun() {}

  static List<Verdict> of(List<MethodDef> methods, Workbench workbench, Reached unfinished) {
    Summariser summariser = workbench.summariser(unfinished, methods.size());
    List<Verdict> verdicts = new ArrayList<>();
    for (MethodDef method : methods) {
      Verdict verdict = verdict(method, summariser);
      // One that was cut short is left to the real analysis.
      verdicts.add(workbench.isPastLimit() ? Verdict.PAYS : verdict);
    }
    return verdicts;
  }

  private static Verdict verdict(MethodDef method, Summariser summariser) {
    boolean open = false;
    for (Version version : summariser.root(method)) {
      Summary summary = version.summary();
      if (summary == null
          || !summary.sends().isEmpty()
          || !summary.keys().isEmpty()
          || isJudged(version.judged())) {
        return Verdict.PAYS;
      }
      open |= summary.handsOn() || !summary.openParts().isEmpty();
    }
    return open ? Verdict.DEPENDS_ON_CALLER : Verdict.DOES_NOT_PAY;
  }

  /** An interceptor that is set up in a nested block is judged there, and is in no summary. */
  private static boolean isJudged(JudgedRun run) {
    return !run.judgement().equals(Judgement.NOTHING)
        || run.callees().stream()
            .anyMatch(callee -> callee.method().is(Modifier.LAMBDA) && isJudged(callee));
  }
}
