package dev.idemlint.cli;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.Since;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code idemlint check}. */
final class Check implements Command {
  private static final List<String> THRESHOLDS = List.of("error", "warning", "never");
  private static final List<List<String>> EXCLUSIVE =
      List.of(
          List.of("--fix", "--diff", "--write-baseline", "--prune-baseline"),
          List.of("--baseline", "--no-baseline", "--write-baseline"),
          List.of("--since", "--write-baseline", "--prune-baseline"),
          List.of("--no-baseline", "--prune-baseline"),
          List.of("--diff", "--format"));

  @Override
  public void declare(CommandSpec spec) {
    Output.declare(spec, Output.Subject.FINDINGS);
    spec.addOption(
        OptionKinds.choice(
            "--fail-on",
            "LEVEL",
            THRESHOLDS,
            "What gives status 1: error (default), warning or never."));
    Fixing.declare(spec);
    BaselineOptions.declare(spec);
    ScanOptions.declare(spec);
    spec.usageMessage()
        .description(
            "Report code that can pay twice, or drop a payment.",
            "Exit status: 0 no error, 1 at least one, 2 not all of the job could be done.")
        .footer(
            "  idemlint check .",
            "  idemlint check --since origin/main .",
            "  idemlint check --format json billing/ shared/",
            "  idemlint check --report sarif=idemlint.sarif --report html=idemlint.html .",
            "  idemlint check --write-baseline idemlint-baseline.json .",
            "  idemlint check --diff .");
  }

  @Override
  public Status run(WrittenArguments arguments, Terminal terminal)
      throws Refusal, ConfigurationException {
    refuseConflicts(arguments);
    String failOn =
        THRESHOLDS.get(
            OptionKinds.choose("level", arguments.value("--fail-on", "error"), THRESHOLDS));
    Output output = new Output(Output.Subject.FINDINGS, arguments, terminal);
    BaselineOptions baseline = new BaselineOptions(arguments, terminal);
    ScanOptions inputs = new ScanOptions(arguments, terminal);
    ScanRequest request = baseline.applyTo(inputs.request());

    ScanResult result =
        baseline.updates() ? baseline.update(request) : scan(request, arguments, terminal);
    boolean done = true;
    if (arguments.has("--diff")) {
      Fixing fixing = new Fixing(result, inputs.encoding(), terminal);
      fixing.show();
      output.tell(result);
      done = fixing.isComplete();
    } else if (arguments.has("--fix")) {
      Fixing fixing = new Fixing(result, inputs.encoding(), terminal);
      if (fixing.apply()) {
        result = scan(request, arguments, terminal);
      }
      output.print(result);
      done = fixing.isComplete();
    } else {
      output.print(result);
      // Planning the fixes parses whole files, which only a person's run should wait for.
      if (terminal.isWatched() && !result.findings().isEmpty()) {
        new Fixing(result, inputs.encoding(), terminal).advertise();
      }
    }
    if (!output.save(result) || !done || !result.isComplete()) {
      return Status.INCOMPLETE;
    }
    return fails(result, failOn) ? Status.FINDINGS : Status.CLEAN;
  }

  private static ScanResult scan(ScanRequest request, WrittenArguments arguments, Terminal terminal)
      throws ConfigurationException {
    try (Progress progress = terminal.progress()) {
      return arguments.has("--since")
          ? Since.check(request, arguments.value("--since", ""), progress)
          : Scanner.scan(request, progress);
    }
  }

  private static boolean fails(ScanResult result, String failOn) {
    return switch (failOn) {
      case "error" -> result.count(Severity.ERROR) > 0;
      case "warning" -> !result.findings().isEmpty();
      default -> false;
    };
  }

  private static void refuseConflicts(WrittenArguments arguments) throws Refusal {
    for (List<String> group : EXCLUSIVE) {
      String first = null;
      for (String option : group) {
        if (arguments.has(option)) {
          if (first != null) {
            throw new Refusal(first + " and " + option + " cannot be used together");
          }
          first = option;
        }
      }
    }
  }
}
