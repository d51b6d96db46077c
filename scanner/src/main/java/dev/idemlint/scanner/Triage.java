package dev.idemlint.scanner;

import dev.idemlint.core.config.Repository;
import dev.idemlint.core.config.Verdict;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.outline.Sections;
import dev.idemlint.scanner.ProjectFiles.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Decides what the project is told of all that the engine found. */
final class Triage {
  private final ScanRequest request;
  private final ProjectFiles files;
  private final FrontEnds code;
  private final Sources sources;

  Triage(ScanRequest request, ProjectFiles files, FrontEnds code) {
    this.request = request;
    this.files = files;
    this.code = code;
    this.sources = new Sources(code::text);
  }

  ScanResult result(Analysis analysis) {
    List<Finding> findings = new ArrayList<>(analysis.findings());
    findings.removeIf(finding -> !isReported(finding.place()));
    List<PaymentWrite> writes = new ArrayList<>(analysis.paymentWrites());
    // A payment in a generated client is still one of the project's payments.
    writes.removeIf(write -> files.role(write.place().path()) == Role.EXCLUDED);
    Verdict verdict = Verdict.of(findings, code.suppressions(), request.configurations());
    List<Problem> problems = problems(analysis);

    // What was not analysed may hold the fault that a suppression is there for.
    boolean complete = problems.stream().noneMatch(Problem::matters);
    List<Suppression> unused = new ArrayList<>(verdict.unused());
    unused.removeIf(
        it ->
            !complete
                || !files.isSeenInContext(it.annotation().path())
                || !isReported(it.annotation()));

    return new ScanResult(
        code.files(),
        verdict.reported(),
        writes,
        problems,
        verdict.suppressed(),
        unused,
        List.of(),
        List.of(),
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

  private boolean isReported(Place place) {
    Role role = files.role(place.path());
    return role == Role.NAMED
        || (role == Role.FOUND
            && !Sections.isGenerated(place, sources.text(place.path()).orElse("")));
  }
}
