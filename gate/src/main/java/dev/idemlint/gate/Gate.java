package dev.idemlint.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.gate.api.GateOutcome;
import dev.idemlint.gate.api.GateOutcome.Ending;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.gate.api.Goal;
import dev.idemlint.scanner.Baselines;
import dev.idemlint.scanner.ProjectFiles;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.fix.Patch;
import dev.idemlint.scanner.fix.SourceFixes;
import dev.idemlint.scanner.report.AuditTable;
import dev.idemlint.scanner.report.ClosingLine;
import dev.idemlint.scanner.report.Format;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Carries out one goal on a whole build. */
public final class Gate {
  private final GateRequest build;
  private final BuildProgram program;
  private final ResultLog log;
  private final ReportOptions fromTop;

  private Gate(GateRequest build, ResultLog log) throws ConfigurationException, GateFailure {
    this.build = build;
    this.program = new BuildProgram(build);
    this.log = log;
    this.fromTop = ReportOptions.plain(build.top().toPath());
  }

  /** Only a bug of idemlint's own is thrown; all else is in the outcome. */
  public static GateOutcome run(GateRequest build) {
    ResultLog log = new ResultLog(build);
    try {
      if (build.modules().stream().allMatch(it -> it.options().skip() || !it.selected())) {
        log.info("The check is skipped.");
      } else {
        new Gate(build, log).carryOut(build.goal());
      }
      return new GateOutcome(log.lines(), Ending.PASSED, "");
    } catch (GateFailure e) {
      return new GateOutcome(log.lines(), e.ending(), String.valueOf(e.getMessage()));
    } catch (ConfigurationException e) {
      return new GateOutcome(log.lines(), Ending.NOT_DONE, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      String file = e instanceof FileSystemException system ? system.getFile() + ": " : "";
      return new GateOutcome(log.lines(), Ending.NOT_DONE, file + FileFailure.cause(e));
    }
  }

  private void carryOut(Goal goal) throws GateFailure, ConfigurationException, IOException {
    if (goal instanceof Goal.Check check) {
      check(check);
    } else if (goal instanceof Goal.Audit audit) {
      audit(audit);
    } else if (goal instanceof Goal.Accept accept) {
      accept(accept);
    } else {
      fix((Goal.Fix) goal);
    }
  }

  private void check(Goal.Check goal) throws GateFailure, ConfigurationException, IOException {
    Severity threshold = threshold(goal.failOn());
    ReportFiles reports = ReportFiles.of(goal.reports(), List.of(Format.values()));
    ScanResult result = program.check();
    List<Reported> failing =
        result.findings().stream()
            .filter(it -> goal.failOnViolation() && it.severity().compareTo(threshold) >= 0)
            .toList();
    boolean unreadable =
        goal.early() ? result.problems().stream().anyMatch(Gate::isLasting) : !result.isComplete();
    boolean passesSoFar = goal.early() && failing.isEmpty() && !unreadable;
    if (!passesSoFar) {
      log.findings(result);
    }
    reports.write("idemlint", format -> format.render(result, fromTop), log);
    if (passesSoFar) {
      log.info("Nothing so far stops the build.");
      return;
    }
    log.close(result, ClosingLine.of(result));
    if (goal.early()) {
      log.info("This check ran early; some modules are not built.");
    }
    if (unreadable) {
      requireComplete(result);
    }
    if (!failing.isEmpty()) {
      // The build tool names the module that it was building, which need not be the one at fault.
      Finding first = failing.get(0).finding();
      throw new GateFailure(
          Ending.FINDINGS,
          "%s to mend, listed above, starting with %s in %s."
              .formatted(
                  ClosingLine.count(failing.size(), "finding"),
                  first.rule().id(),
                  Printable.line(fromTop.line(first.place()))));
    }
  }

  private void audit(Goal.Audit goal) throws GateFailure, ConfigurationException, IOException {
    ReportFiles reports = ReportFiles.of(goal.reports(), Format.OF_AUDIT);
    ScanResult result = program.audit();
    AuditTable.of(result, fromTop).lines().forEach(log::info);
    reports.write("idemlint-audit", format -> format.renderAudit(result, fromTop), log);
    log.close(result, ClosingLine.ofAudit(result));
    requireComplete(result);
  }

  /** A baseline is for all modules and all of their history, so nothing narrows these scans. */
  private void accept(Goal.Accept goal) throws GateFailure, ConfigurationException, IOException {
    Set<Path> files = program.baselines();
    if (files.isEmpty()) {
      throw GateFailure.notDone(
          "Name the baseline, with %s=FILE or with `baseline` in idemlint.toml."
              .formatted(build.tool().flag("baseline")));
    }
    if (goal.prune()) {
      tell(Baselines.prune(program.request(), stage -> {}), goal);
      return;
    }
    for (Path file : files) {
      tell(Baselines.write(file, program.requestFor(file), stage -> {}), goal);
    }
  }

  private void tell(Baselines.Update update, Goal.Accept goal) throws GateFailure {
    ScanResult result = update.result();
    if (result.isComplete()) {
      List<String> files = update.files().stream().map(Path::toString).toList();
      log.info(ClosingLine.ofUpdate(update, goal.prune(), String.join(", ", files)));
    }
    log.close(result, ClosingLine.of(result));
    requireComplete(result);
  }

  private void fix(Goal.Fix goal) throws GateFailure, ConfigurationException {
    ScanResult result = program.check();
    Patch patch =
        new SourceFixes(result.sources())
            .patch(
                result.findings().stream().map(Reported::finding).toList(),
                ProjectFiles.collect(program.request())::encoding);
    if (goal.diff()) {
      new String(patch.diff(fromTop::path), UTF_8).lines().map(Printable::line).forEach(log::info);
      log.info("Would fix " + ClosingLine.count(patch.fixed().size(), "finding") + ".");
    } else {
      patch = patch.apply();
      log.info("Fixed " + ClosingLine.count(patch.fixed().size(), "finding") + ".");
      result = patch.fixed().isEmpty() ? result : program.check();
      log.findings(result);
    }
    log.close(result, ClosingLine.of(result));
    for (Problem problem : patch.problems()) {
      log.error(Printable.line(problem.path() + ": " + problem.message()));
    }
    requireComplete(result);
    if (!patch.problems().isEmpty()) {
      throw GateFailure.notDone("Some files, listed above, could not be fixed.");
    }
  }

  private static Severity threshold(String failOn) throws GateFailure {
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      if (severity.label().equalsIgnoreCase(failOn.strip())) {
        return severity;
      }
    }
    throw GateFailure.notDone(
        "failOn is '"
            + failOn
            + "', but must be error or warning. To only log findings, set failOnViolation to false.");
  }

  /** Whether a problem matters, and is not one that building the remaining modules may end. */
  private static boolean isLasting(Problem problem) {
    return problem.matters()
        && (problem.path().endsWith(".java") || problem.path().endsWith(".kt"))
        && SourceKind.ofFile(Path.of(problem.path())) == SourceKind.MAIN;
  }

  private static void requireComplete(ScanResult result) throws GateFailure {
    if (!result.isComplete()) {
      throw GateFailure.notDone(
          "Some code that could hold a finding could not be analysed. It is listed above, with how"
              + " to go on.");
    }
  }
}
