package dev.idemlint.core.engine;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Reach;
import dev.idemlint.core.reach.Reached;
import dev.idemlint.core.reach.Trial;
import dev.idemlint.core.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The analyses of a program that is being edited. Each does again only what an edit touches. */
public final class Session {
  /** A search caches the classes that it is asked about, and so holds on to their old versions. */
  private static final int MAX_USES_OF_A_SEARCH = 100;

  private record Search(RecordedReads reads, Reached reached, List<MethodDef> roots) {}

  private final Catalogue catalogue;

  /** One for each wave of trials, whose summaries are kept like any others. */
  private final List<Workbench> trials = new ArrayList<>();

  private Workbench workbench = new Workbench(true, false);
  private Settings settings;
  private @Nullable Search search;
  private int usesOfSearch;
  private int waves;

  public Session(Catalogue catalogue) {
    this.catalogue = catalogue;
    this.settings = new Settings(catalogue);
  }

  public Analysis analyse(Program program) {
    if (settings.isStale()) {
      settings = new Settings(catalogue);
      workbench = new Workbench(true, false);
      trials.clear();
      search = null;
    }
    workbench.start(new Codebase(program, catalogue, settings));
    if (search == null || ++usesOfSearch > MAX_USES_OF_A_SEARCH || !search.reads.stillHolds()) {
      search = searchAgain();
    }
    Judged judged = Judged.of(search.roots, workbench, search.reached);
    workbench.dropUnused();
    return Judged.merged(List.of(judged), settings);
  }

  private Search searchAgain() {
    waves = 0;
    usesOfSearch = 1;
    RecordedReads reads = new RecordedReads(workbench);
    Codebase codebase = reads.codebase();
    Reach reach =
        new Reach(codebase, (methods, unfinished) -> tryAll(methods, unfinished, codebase));
    return new Search(
        reads,
        reach.seenBy(codebase),
        reach.connectedRoots().stream().flatMap(List::stream).toList());
  }

  /** What a trial reads, the search has read, so that an edit of it starts the search again. */
  private List<Trial.Verdict> tryAll(List<MethodDef> methods, Reach unfinished, Codebase codebase) {
    if (waves == trials.size()) {
      trials.add(new Workbench(true, true));
    }
    Workbench apart = trials.get(waves++);
    apart.dropUnused();
    apart.start(codebase);
    return TrialRun.of(methods, apart, unfinished.seenBy(codebase));
  }
}
