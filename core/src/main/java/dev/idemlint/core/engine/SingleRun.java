package dev.idemlint.core.engine;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Reach;
import dev.idemlint.core.reach.Trial;
import dev.idemlint.core.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The analysis of a program that does not change, on all cores. The methods are put into groups
 * that share no summary. The groups depend on the program alone, and so the result does too.
 */
public final class SingleRun {
  /** Each group summarises for itself the helpers that it shares with others. */
  private static final int MOST_GROUPS = 16;

  /** Methods on trial are split whatever they share, and they mostly share much. */
  private static final int MOST_GROUPS_ON_TRIAL = 4;

  private static final int FEWEST_IN_A_GROUP = 12;

  private final Codebase codebase;
  private final Crew crew;

  /** Takes the most threads to use. */
  public SingleRun(Program program, Catalogue catalogue, int threads) {
    codebase = new Codebase(new SharedProgram(program), catalogue, new Settings(catalogue));
    crew = new Crew(codebase, threads);
  }

  public Analysis analyse() {
    Reach reach = new Reach(codebase, this::tryAll);
    List<List<MethodDef>> groups = grouped(reach.connectedRoots(), MOST_GROUPS);
    // The largest would otherwise leave the other cores idle at the end.
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    List<Judged> judged =
        crew.run(
            groups, (roots, own) -> Judged.of(roots, workbench(own, false), reach.seenBy(own)));
    return Judged.merged(judged, codebase.settings());
  }

  private List<Trial.Verdict> tryAll(List<MethodDef> methods, Reach unfinished) {
    return crew
        .run(
            grouped(methods.stream().map(List::of).toList(), MOST_GROUPS_ON_TRIAL),
            (group, own) -> TrialRun.of(group, workbench(own, true), unfinished.seenBy(own)))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static Workbench workbench(Codebase own, boolean tries) {
    Workbench workbench = new Workbench(false, tries);
    workbench.start(own);
    return workbench;
  }

  /** Keeps the order and each part whole. Neighbours are in one package, and share the most. */
  private static List<List<MethodDef>> grouped(List<List<MethodDef>> parts, int most) {
    int size = Math.max(FEWEST_IN_A_GROUP, parts.stream().mapToInt(List::size).sum() / most + 1);
    List<List<MethodDef>> groups = new ArrayList<>();
    for (List<MethodDef> part : parts) {
      if (groups.isEmpty() || groups.get(groups.size() - 1).size() >= size) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).addAll(part);
    }
    return groups;
  }
}
