package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Puts the findings of one analysis into the protocol's terms, at their places in the editor. */
final class Diagnostics {
  private final Workspace workspace;
  private final Sources sources;
  private final Map<String, LineShift> shifts = new HashMap<>();

  Diagnostics(Workspace workspace, Sources sources) {
    this.workspace = workspace;
    this.sources = sources;
  }

  /** Code that could not be analysed must not look clean. */
  static Diagnostic of(Problem problem) {
    Range firstLine = new Range(new Position(0, 0), new Position(1, 0));
    return new Diagnostic(firstLine, problem.message(), DiagnosticSeverity.Warning, Server.NAME);
  }

  Diagnostic of(Reported reported) {
    Finding finding = reported.finding();
    Diagnostic diagnostic =
        new Diagnostic(
            shownRange(finding.place()),
            finding.message() + "\n" + finding.remedy(),
            reported.severity() == Severity.ERROR
                ? DiagnosticSeverity.Error
                : DiagnosticSeverity.Warning,
            Server.NAME,
            finding.rule().id());
    ManualLink.to(finding.rule())
        .ifPresent(link -> diagnostic.setCodeDescription(new DiagnosticCodeDescription(link)));
    diagnostic.setRelatedInformation(
        finding.trace().stream().map(step -> related(step, diagnostic, finding)).toList());
    return diagnostic;
  }

  static Range range(Place place) {
    return new Range(
        new Position(Math.max(place.line() - 1, 0), Math.max(place.column() - 1, 0)),
        new Position(Math.max(place.endLine() - 1, 0), Math.max(place.endColumn() - 1, 0)));
  }

  private DiagnosticRelatedInformation related(Step step, Diagnostic diagnostic, Finding finding) {
    Place place = step.place();
    if (sources.text(place.path()).isPresent()) {
      return new DiagnosticRelatedInformation(
          new Location(workspace.uri(Path.of(place.path())), shownRange(place)), step.message());
    }
    // An editor cannot open a place in a jar, so the step stays at the finding and names it.
    return new DiagnosticRelatedInformation(
        new Location(workspace.uri(Path.of(finding.place().path())), diagnostic.getRange()),
        step.message() + " (" + place.path() + ":" + place.line() + ")");
  }

  private Range shownRange(Place place) {
    Range range = range(place.column() == 0 ? wholeLine(place) : place);
    LineShift shift = shifts.computeIfAbsent(place.path(), this::shiftOf);
    Position start = range.getStart();
    Position end = range.getEnd();
    start.setLine(shift.apply(start.getLine()));
    end.setLine(Math.max(shift.apply(end.getLine()), start.getLine()));
    if (start.getLine() == end.getLine()) {
      end.setCharacter(Math.max(start.getCharacter(), end.getCharacter()));
    }
    return range;
  }

  /** Class files give no columns. */
  private Place wholeLine(Place place) {
    EditableText text = new EditableText(place.path(), sources.text(place.path()).orElse(""));
    return text.place(text.start(place), text.end(place));
  }

  private LineShift shiftOf(String path) {
    return workspace
        .document(Path.of(path))
        .flatMap(open -> sources.text(path).map(analysed -> new LineShift(analysed, open.text())))
        .orElseGet(() -> new LineShift("", ""));
  }
}
