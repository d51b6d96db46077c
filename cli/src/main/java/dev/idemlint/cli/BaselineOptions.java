package dev.idemlint.cli;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.baseline.Baseline;
import dev.idemlint.scanner.report.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** The options of {@code check} that use, write or prune a baseline. */
final class BaselineOptions {
  private final Arguments arguments;
  private final Terminal terminal;
  private final @Nullable Path toWrite;
  private final boolean prunes;

  BaselineOptions(Arguments arguments, Terminal terminal) throws Refusal {
    this.arguments = arguments;
    this.terminal = terminal;
    this.prunes = arguments.has("--prune-baseline");
    this.toWrite =
        arguments.has("--write-baseline")
            ? Output.destination(arguments.value("--write-baseline", ""), terminal)
            : null;
  }

  static void declare(CommandSpec spec) {
    spec.addOption(Options.file("--baseline", "Leave out the findings that this file accepts."));
    spec.addOption(Options.file("--write-baseline", "Accept all of today's findings."));
    spec.addOption(Options.flag("--prune-baseline", "Drop the entries of faults that are gone."));
    spec.addOption(Options.flag("--no-baseline", "Show the accepted findings too."));
  }

  ScanRequest applyTo(ScanRequest request) throws Refusal, ConfigurationException {
    if (toWrite != null || arguments.has("--no-baseline")) {
      return request.withBaseline(null);
    }
    if (arguments.has("--baseline")) {
      return request.withBaseline(terminal.resolve(arguments.value("--baseline", "")));
    }
    if (prunes && request.baseline() == null) {
      throw new Refusal(
          "there is no baseline to prune; name it with --baseline or in idemlint.toml");
    }
    return request;
  }

  /** Writes or prunes the baseline if that was asked for, and returns the result as it then is. */
  ScanResult update(ScanRequest request, ScanResult result) throws Refusal, ConfigurationException {
    if (toWrite == null && !prunes) {
      return result;
    }
    Path file = toWrite != null ? toWrite : Objects.requireNonNull(request.baseline());
    String name = terminal.shown(file);
    if (!result.isComplete()) {
      terminal.error(name + " was not written, since some code could not be analysed");
      return result;
    }
    try {
      if (prunes) {
        int dropped = Baseline.prune(file, result);
        terminal.tell("Dropped " + Summary.count(dropped, "stale finding") + " from " + name + ".");
        return result.afterPruning();
      }
      int accepted = Baseline.write(file, result);
      terminal.tell("Accepted " + Summary.count(accepted, "finding") + " in " + name + ".");
      if (!file.equals(Configuration.find(request.roots().get(0).path()).baseline())) {
        terminal.tell("Commit it, and pass it as --baseline or set `baseline` in idemlint.toml.");
      }
      return result.afterAccepting();
    } catch (IOException e) {
      throw new Refusal("cannot write " + name + ": " + FileFailure.cause(e));
    }
  }
}
