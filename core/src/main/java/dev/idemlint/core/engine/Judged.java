package dev.idemlint.core.engine;

import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.reach.Reached;
import dev.idemlint.core.rules.FindingMerger;
import dev.idemlint.core.rules.Judgement;
import dev.idemlint.core.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What has come of a group of roots. It holds no summary, so that their memory is freed. */
record Judged(List<Method> methods, List<Problem> problems, long work) {
  /** One judgement of a method, and whether the program calls that method. */
  record Method(Judgement judgement, boolean called) {}

  /**
   * Only the versions that the roots' final runs lead to count. Others may rest on skipped code.
   */
  static Judged of(List<MethodDef> roots, Workbench workbench, Reached reach) {
    Summariser summariser = workbench.summariser(reach, roots.size());
    Set<JudgedRun> seen = new LinkedHashSet<>();
    List<Problem> problems = new ArrayList<>();
    for (MethodDef root : roots) {
      List<Version> versions = summariser.root(root);
      // What was cut short may have lost a claim, and must give no finding.
      if (workbench.isPastLimit()) {
        problems.add(pastLimit(root));
        break;
      }
      versions.forEach(version -> seen.add(version.judged()));
    }
    List<JudgedRun> all = new ArrayList<>(seen);
    List<Method> methods = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      JudgedRun run = all.get(i);
      MethodDef method = run.method();
      methods.add(
          new Method(run.judgement(), method.is(Modifier.LAMBDA) || reach.hasCaller(method)));
      problems.addAll(run.problems());
      run.callees().stream().filter(seen::add).forEach(all::add);
    }
    List<MethodDef> general =
        all.stream().filter(JudgedRun::general).map(JudgedRun::method).distinct().toList();
    if (!general.isEmpty()) {
      problems.add(spentAllowance(general));
    }
    return new Judged(methods, problems, workbench.work());
  }

  private static Problem pastLimit(MethodDef root) {
    return new Problem(
        root.place().path(),
        "`%s` on line %d and the entry points after it were not analysed: the code that leads to their payments takes more than %d million steps; check fewer folders at once"
            .formatted(root.name(), root.place().line(), Workbench.MOST_STEPS / 1_000_000),
        true);
  }

  /** A bound that silences rules must not do so in silence. The outermost method comes first. */
  private static Problem spentAllowance(List<MethodDef> general) {
    MethodDef first = general.get(0);
    return new Problem(
        first.place().path(),
        "so many different calls reach `%s` on line %d%s that some were followed without their arguments; a fault that depends on those is not reported, so read these payments in `idemlint audit`"
            .formatted(
                first.name(),
                first.place().line(),
                general.size() == 1 ? "" : " and other methods that pay"),
        false);
  }

  static Analysis merged(List<Judged> groups, Settings settings) {
    FindingMerger merger = new FindingMerger();
    Set<Problem> problems = new LinkedHashSet<>();
    long work = 0;
    for (Judged group : groups) {
      group.methods.forEach(method -> merger.add(method.judgement, method.called));
      problems.addAll(group.problems);
      work += group.work;
    }
    problems.addAll(settings.problems());
    return new Analysis(merger.findings(), merger.paymentWrites(), List.copyOf(problems), work);
  }
}
