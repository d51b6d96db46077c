package dev.idemlint.scanner;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.config.ScopedAnalysis;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The project as the engine sees it with each set of catalogue entries. Most have one set. */
final class Passes implements AutoCloseable {
  private record Pass(FrontEnds code, Analyzer analyzer) {}

  private final ScanRequest request;
  private final boolean reusing;
  private final Map<String, Pass> byEntries = new HashMap<>();
  private final Map<Path, String> unsaved = new HashMap<>();
  private final Pass first;
  private ProjectFiles files;

  Passes(ScanRequest request, ProjectFiles files, boolean reusing) {
    this.request = request;
    this.files = files;
    this.reusing = reusing;
    List<Entry> entries = request.configurations().all().iterator().next().entries();
    this.first = open(entries);
    byEntries.put(entries.toString(), first);
  }

  /** For what does not depend on the catalogue, such as texts and suppressions. */
  FrontEnds code() {
    return first.code();
  }

  Analysis analyze() {
    return ScopedAnalysis.of(request.configurations(), this::analyze);
  }

  void replace(Path file, @Nullable String text) {
    unsaved.compute(file, (same, earlier) -> text);
    byEntries.values().forEach(pass -> pass.code().replace(file, text));
  }

  void follow(ProjectFiles now) {
    files = now;
    byEntries.values().forEach(pass -> pass.code().follow(now));
  }

  @Override
  public void close() {
    byEntries.values().forEach(pass -> pass.code().close());
  }

  private Analysis analyze(List<Entry> entries) {
    Pass kept = byEntries.get(entries.toString());
    Pass pass = kept != null ? kept : open(entries);
    Analysis analysis = pass.analyzer().analyze(pass.code().program());
    List<Problem> problems = new ArrayList<>(analysis.problems());
    problems.addAll(pass.code().problems());
    if (reusing) {
      byEntries.put(entries.toString(), pass);
    } else if (kept == null) {
      pass.code().close();
    }
    return new Analysis(analysis.findings(), analysis.paymentWrites(), problems, analysis.work());
  }

  private Pass open(List<Entry> entries) {
    Catalogue catalogue = Catalogue.builtIn().with(entries);
    FrontEnds code = new FrontEnds(request, files, catalogue);

    unsaved.forEach(code::replace);
    return new Pass(code, reusing ? Analyzer.reusing(catalogue) : new Analyzer(catalogue));
  }
}
