package dev.idemlint.scanner;

import dev.idemlint.core.config.Repository;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.core.config.Verdict;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.scanner.ProjectFiles.Role;
import dev.idemlint.scanner.baseline.Baseline;
import dev.idemlint.scanner.baseline.Fault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Decides what the project is told of all that the engine found. */
final class Triage {
  private final ScanRequest request;
  private final ProjectFiles files;
  private final FrontEnds code;
  private final Sources sources;
  private final Map<String, Boolean> reportedByPath = new HashMap<>();

  Triage(ScanRequest request, ProjectFiles files, FrontEnds code) {
    this.request = request;
    this.files = files;
    this.code = code;
    this.sources = new Sources(code::text);
  }

  ScanResult result(Analysis analysis, Baseline baseline) {
    List<Finding> findings = new ArrayList<>(analysis.findings());
    findings.removeIf(finding -> !isReported(finding.place().path()));
    List<PaymentWrite> writes = new ArrayList<>(analysis.paymentWrites());
    // A payment in a generated client is still one of the project's payments.
    writes.removeIf(write -> files.role(write.place().path()) == Role.EXCLUDED);
    Verdict verdict = Verdict.of(findings, code.suppressions(), request.configuration());
    Baseline.Sifted sifted = baseline.sift(verdict.reported(), sources);
    List<Problem> problems = problems(analysis);

    // What was not analysed may hold the fault that a suppression or an entry is there for.
    boolean complete = problems.stream().noneMatch(Problem::matters);
    List<Suppression> unused = new ArrayList<>(verdict.unused());
    unused.removeIf(it -> !complete || !isSeenInContext(it.annotation().path()));
    List<Baseline.Entry> stale = new ArrayList<>(sifted.unmatched());
    stale.removeIf(entry -> !complete || !wasLookedFor(entry.fault()));

    return new ScanResult(
        code.files(),
        sifted.fresh(),
        writes,
        problems,
        verdict.suppressed(),
        unused,
        sifted.accepted(),
        stale,
        sources,
        request.roots().isEmpty() ? null : Repository.around(request.roots().get(0).path()));
  }

  private List<Problem> problems(Analysis analysis) {
    List<Problem> all = new ArrayList<>(code.problems());
    all.addAll(analysis.problems());
    all.removeIf(problem -> files.role(problem.path()) == Role.EXCLUDED);
    all.addAll(files.problems());
    if (all.isEmpty()) {
      return List.of();
    }
    TreeSet<Problem> sorted =
        new TreeSet<>(
            Comparator.comparing(Problem::path)
                .thenComparing(Problem::message)
                .thenComparing(Problem::matters));
    sorted.addAll(all);
    return List.copyOf(sorted);
  }

  private boolean isReported(String path) {
    return reportedByPath.computeIfAbsent(
        path,
        key ->
            files.role(path) == Role.NAMED
                || (files.role(path) == Role.FOUND
                    && !SourceKind.isMarkedGenerated(sources.text(path).orElse(""))));
  }

  /** A file or package that is checked on its own may lack the other half of its fault. */
  private boolean isSeenInContext(String path) {
    if (files.role(path) != Role.FOUND || !isReported(path)) {
      return false;
    }
    for (Root root : request.roots()) {
      if (Path.of(path).startsWith(root.path()) && !isPackageFolder(root.path())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPackageFolder(Path folder) {
    return folder.toString().replace('\\', '/').matches(".*/src/[^/]+/(java|kotlin)/.+");
  }

  private boolean wasLookedFor(Fault fault) {
    for (Rule rule : Rule.values()) {
      if (rule.id().equals(fault.rule())
          && request.configuration().severity(rule) == Severity.OFF) {
        return false;
      }
    }
    Path path = Path.of(fault.path());
    return isSeenInContext(fault.path())
        || (Files.notExists(path)
            && request.roots().stream().anyMatch(root -> path.startsWith(root.path())));
  }
}
