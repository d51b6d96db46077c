package dev.idemlint.cli;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.Baselines;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.ClosingLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** The options of {@code check} that use, write or prune a baseline. */
final class BaselineOptions {
  private final WrittenArguments arguments;
  private final Terminal terminal;
  private final @Nullable Path toWrite;
  private final boolean prunes;

  BaselineOptions(WrittenArguments arguments, Terminal terminal) throws Refusal {
    this.arguments = arguments;
    this.terminal = terminal;
    this.prunes = arguments.has("--prune-baseline");
    this.toWrite =
        arguments.has("--write-baseline")
            ? Output.destination(arguments.value("--write-baseline", ""), terminal)
            : null;
  }

  static void declare(CommandSpec spec) {
    spec.addOption(
        OptionKinds.file("--baseline", "Leave out the findings that this file accepts."));
    spec.addOption(OptionKinds.file("--write-baseline", "Accept all of today's findings."));
    spec.addOption(
        OptionKinds.flag("--prune-baseline", "Drop the entries of faults that are gone."));
    spec.addOption(OptionKinds.flag("--no-baseline", "Show the accepted findings too."));
  }

  ScanRequest applyTo(ScanRequest request) throws Refusal {
    if (arguments.has("--no-baseline")) {
      return request.withBaseline(null);
    }
    if (arguments.has("--baseline")) {
      return request.withBaseline(terminal.resolve(arguments.value("--baseline", "")));
    }
    return request;
  }

  boolean updates() {
    return toWrite != null || prunes;
  }

  /** Scans, writes or prunes the baseline, and returns the result as it then is. */
  ScanResult update(ScanRequest request) throws Refusal, ConfigurationException {
    Baselines.Update update;
    try (Progress progress = terminal.progress()) {
      update =
          toWrite != null
              ? Baselines.write(toWrite, request, progress)
              : Baselines.prune(request, progress);
    } catch (IOException e) {
      throw new Refusal("cannot write the baseline: " + FileFailure.cause(e));
    }
    if (update.files().isEmpty()) {
      throw new Refusal(
          "there is no baseline to prune; name it with --baseline or in idemlint.toml");
    }
    String names = update.files().stream().map(terminal::shown).collect(Collectors.joining(", "));
    if (!update.result().isComplete()) {
      terminal.error(names + " was not written, since some code could not be analysed");
      return update.result();
    }
    terminal.tell(ClosingLine.ofUpdate(update, prunes, names));
    if (toWrite != null && !toWrite.equals(request.baseline())) {
      terminal.tell("Commit it, and pass it as --baseline or set `baseline` in idemlint.toml.");
    }
    return update.result();
  }
}
