package dev.idemlint.core;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Program;
import java.util.List;

/** The engine's one entry point. */
public final class Analyzer {
  private final Catalogue catalogue;

  public Analyzer(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  public Analysis analyze(Program program) {
    List<Problem> problems =
        program.search(catalogue.clues()).stream()
            .map(method -> method.place().path())
            .distinct()
            .map(path -> new Problem(path, "not analysed: this build has no flow engine", true))
            .toList();
    return new Analysis(List.of(), List.of(), problems);
  }
}
