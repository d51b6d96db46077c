package dev.idemlint.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.source.util.TreePath;
import dev.idemlint.checker.javac.JavacFile;
import dev.idemlint.core.config.Verdict;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.fix.FixPlanner;
import dev.idemlint.core.fix.SourceTree;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.outline.Sections;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Ties findings to the compilation's trees, and applies severities and suppressions. */
final class Reporter {
  private final Map<String, JavacFile> files = new TreeMap<>();
  private final ReportedFiles scope;
  private final FixPlanner fixes;

  Reporter(List<JavacFile> sources, ReportedFiles scope) {
    for (JavacFile file : sources) {
      files.put(file.path().toString(), file);
    }
    this.scope = scope;
    this.fixes = new FixPlanner(this::syntaxOf);
  }

  List<Report> reports(List<Finding> findings) {
    List<Report> reports = new ArrayList<>();
    for (Finding finding : findings) {
      JavacFile file = files.get(finding.place().path());
      (file != null ? inCompilation(finding, file) : inEarlierCompilation(finding))
          .ifPresent(report -> add(report, reports));
    }
    return reports;
  }

  /** javac shows one warning for a position, so a second one joins the first. */
  private static void add(Report report, List<Report> reports) {
    for (int i = 0; i < reports.size() && report.severity() == Severity.WARNING; i++) {
      Report first = reports.get(i);
      if (first.severity() == Severity.WARNING
          && first.node().getLeaf().equals(report.node().getLeaf())) {
        String both = first.text() + "\n  [" + report.rule().id() + "] " + report.text();
        reports.set(i, new Report(first.rule(), first.severity(), first.node(), both, first.fix()));
        return;
      }
    }
    reports.add(report);
  }

  private Optional<Report> inCompilation(Finding finding, JavacFile file) {
    if (!scope.covers(file.sourceRoot(), file.path(), file.text(), finding.place())) {
      return Optional.empty();
    }
    TreePath node = file.nodeAt(finding.place());
    List<Suppression> suppressions = new ArrayList<>(file.suppressionsAround(node));
    for (Step step : finding.trace()) {
      JavacFile passed = files.get(step.place().path());
      if (passed != null) {
        suppressions.addAll(passed.suppressionsAround(passed.nodeAt(step.place())));
      }
    }
    Verdict verdict = Verdict.of(List.of(finding), suppressions, scope.configurations());
    return verdict.reported().stream()
        .findFirst()
        .map(
            reported ->
                new Report(
                    finding.rule(),
                    reported.severity(),
                    node,
                    Report.textOf(finding),
                    fixes.fix(finding).map(Fix::edits).orElse(List.of())));
  }

  /**
   * An incremental build can make a fault in a file that it does not compile again, by changing a
   * callee. That is shown where the trace enters the compilation.
   */
  private Optional<Report> inEarlierCompilation(Finding finding) {
    Severity severity = severityAtItsSource(finding);
    if (severity == Severity.OFF) {
      return Optional.empty();
    }
    String text =
        Report.textOf(finding)
            + "\n  The code to change is "
            + Report.shortly(finding.place())
            + ", which was compiled earlier.";
    for (Step step : finding.trace()) {
      JavacFile file = files.get(step.place().path());
      if (file != null) {
        return Optional.of(
            new Report(finding.rule(), severity, file.nodeAt(step.place()), text, List.of()));
      }
    }
    // A change can make a fault without being on its trace. Old warnings are not shown again.
    JavacFile first = files.values().iterator().next();
    return severity == Severity.ERROR
        ? Optional.of(
            new Report(
                finding.rule(),
                severity,
                first.nodeAt(Place.ofLine(first.path().toString(), 1)),
                text,
                List.of()))
        : Optional.empty();
  }

  /** What a full build would make of the finding, if its source lies beside the compilation's. */
  private Severity severityAtItsSource(Finding finding) {
    String owner = finding.member().split("#", 2)[0];
    String folder = owner.substring(0, owner.lastIndexOf('.') + 1).replace('.', '/');
    for (JavacFile neighbour : files.values()) {
      Path source =
          neighbour
              .sourceRoot()
              .resolve(folder)
              .resolve(new File(finding.place().path()).getName());
      if (Files.isRegularFile(source)) {
        String text = read(source);
        Place place = Place.ofLine(source.toString(), finding.place().line());
        return scope.covers(neighbour.sourceRoot(), source, text, place)
                && !isSuppressed(finding, place, text)
            ? scope.configurations().known(place.path()).severity(finding.rule())
            : Severity.OFF;
      }
    }
    return Severity.OFF;
  }

  /** There is no tree, so a suppression counts if it is in that member or on its type. */
  private static boolean isSuppressed(Finding finding, Place place, String text) {
    Set<String> names = Set.of('"' + finding.rule().id() + '"', '"' + Suppression.ALL + '"');
    return new Sections(place.path(), text)
        .around(place).stream()
            .flatMap(section -> section.lexemes().stream())
            .anyMatch(lexeme -> names.contains(lexeme.text()));
  }

  private static String read(Path source) {
    try {
      return Files.readString(source, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable SourceTree syntaxOf(String path) {
    JavacFile file = files.get(path);
    return file == null ? null : file.syntax();
  }
}
