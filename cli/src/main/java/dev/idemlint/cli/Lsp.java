package dev.idemlint.cli;

import dev.idemlint.cli.lsp.Server;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code idemlint lsp}. */
final class Lsp implements Command {
  @Override
  public void declare(CommandSpec spec) {
    spec.addOption(
        OptionSpec.builder("--stdio")
            .description("Changes nothing. Some editors always pass it.")
            .build());
    spec.usageMessage()
        .description("Serve an editor as a language server, on standard input and output.")
        .footer("  idemlint lsp    The command to give your editor; see docs/editors.md.");
  }

  @Override
  public Status run(WrittenArguments arguments, Terminal terminal) {
    // The protocol asks for status 1 where the editor leaves without a shutdown request.
    return Server.serve(terminal.in(), terminal.out()) == 0 ? Status.CLEAN : Status.FINDINGS;
  }
}
