package dev.idemlint.cli;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.fix.Patch;
import dev.idemlint.scanner.fix.SourceFixes;
import dev.idemlint.scanner.report.ClosingLine;
import java.nio.charset.Charset;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code check} does with the safe fixes of one scan. */
final class Fixing {
  private final Terminal terminal;
  private final int findings;
  private Patch patch;

  Fixing(ScanResult result, Charset encoding, Terminal terminal) {
    this.terminal = terminal;
    this.findings = result.findings().size();
    this.patch =
        new SourceFixes(result.sources())
            .patch(result.findings().stream().map(Reported::finding).toList(), path -> encoding);
  }

  static void declare(CommandSpec spec) {
    spec.addOption(
        OptionKinds.flag("--diff", "Print the safe fixes as a patch, and change nothing."));
    spec.addOption(OptionKinds.flag("--fix", "Apply the safe fixes, and report what is left."));
  }

  void show() throws Refusal {
    terminal.print(patch.diff(terminal.forFile()::path));
    tellProblems();
    terminal.tell("Would fix " + share() + ".");
  }

  /** Writes the files, and tells whether any has changed. */
  boolean apply() {
    patch = patch.apply();
    tellProblems();
    terminal.tell("Fixed " + share() + ".");
    return !patch.fixed().isEmpty();
  }

  void advertise() {
    if (!patch.fixed().isEmpty()) {
      terminal.tell("`--fix` can safely fix " + share() + "; `--diff` shows how.");
    }
  }

  /** Whether no file that has a fix had to be left alone. */
  boolean isComplete() {
    return patch.problems().isEmpty();
  }

  private String share() {
    return patch.fixed().size() + " of " + ClosingLine.count(findings, "finding");
  }

  private void tellProblems() {
    for (Problem problem : patch.problems()) {
      terminal.error(terminal.forFile().path(problem.path()) + ": " + problem.message());
    }
  }
}
