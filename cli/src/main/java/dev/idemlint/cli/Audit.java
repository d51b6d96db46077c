package dev.idemlint.cli;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.Since;
import picocli.CommandLine.Model.CommandSpec;

/** {@code idemlint audit}. */
final class Audit implements Command {
  @Override
  public void declare(CommandSpec spec) {
    Output.declare(spec, Output.Subject.AUDIT);
    ScanOptions.declare(spec);
    spec.usageMessage()
        .description(
            "List every payment write, with where its key comes from and what can repeat it.",
            "Exit status: 0, or 2 if not all of the code could be analysed.")
        .footer(
            "  idemlint audit .",
            "  idemlint audit --format json . > payments.json",
            "  idemlint audit --since origin/main --format markdown .",
            "  idemlint audit --report html=payments.html .");
  }

  @Override
  public Status run(WrittenArguments arguments, Terminal terminal)
      throws Refusal, ConfigurationException {
    Output output = new Output(Output.Subject.AUDIT, arguments, terminal);
    // An audit shows what is there, accepted or not.
    ScanRequest request = new ScanOptions(arguments, terminal).request().withBaseline(null);
    ScanResult result;
    try (Progress progress = terminal.progress()) {
      result =
          arguments.has("--since")
              ? Since.audit(request, arguments.value("--since", ""), progress)
              : Scanner.scan(request, progress);
    }
    boolean saved = output.save(result);
    output.print(result);
    return saved && result.isComplete() ? Status.CLEAN : Status.INCOMPLETE;
  }
}
