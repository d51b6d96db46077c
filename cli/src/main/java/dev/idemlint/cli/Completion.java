package dev.idemlint.cli;

import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code idemlint completion}. */
final class Completion implements Command {
  private static final List<String> SHELLS = List.of("bash", "zsh");

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("SHELL")
            .index("0")
            .arity("0..1")
            .type(String.class)
            .completionCandidates(SHELLS)
            .description("bash or zsh. One script serves both.")
            .build());
    spec.usageMessage()
        .description("Print a script that completes commands, options and rule names.")
        .footer("  source <(idemlint completion)");
  }

  @Override
  public Status run(WrittenArguments arguments, Terminal terminal) throws Refusal {
    for (String shell : arguments.operands()) {
      OptionKinds.choose("shell", shell, SHELLS);
    }
    terminal.print(AutoComplete.bash("idemlint", Commands.parser(Commands.NAMES)));
    return Status.CLEAN;
  }
}
