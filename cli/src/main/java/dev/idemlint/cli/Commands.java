package dev.idemlint.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The subcommands, and the parser that chooses between them. */
final class Commands {
  static final List<String> NAMES = List.of("check", "audit", "explain", "lsp", "completion");
  private static final int HELP_WIDTH = 100;

  private Commands() {}

  static Command named(String name) {
    return switch (name) {
      case "check" -> new Check();
      case "audit" -> new Audit();
      case "explain" -> new Explain();
      case "lsp" -> new Lsp();
      case "completion" -> new Completion();
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** A parser that knows only the subcommand which the arguments name, if they name one. */
  static CommandLine parserFor(String[] args) {
    return parser(args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES);
  }

  static CommandLine parser(List<String> names) {
    // Each parser would otherwise load java.sql and java.time for converters that no option uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandSpec top = spec("idemlint");
    top.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
    top.usageMessage()
        .description("Finds idempotency keys that let a retry charge a customer twice.")
        .synopsisSubcommandLabel("COMMAND")
        .footer(
            "  idemlint check .                       Check a project; it need not be built.",
            "  idemlint audit .                       List its payments and their keys.",
            "  idemlint explain UnstableKeyInRetry    Read about a rule.",
            "  idemlint check --help                  See a command's options.");
    for (String name : names) {
      CommandSpec spec = spec(name);
      named(name).declare(spec);
      top.addSubcommand(name, spec);
    }
    return new CommandLine(top).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
  }

  private static CommandSpec spec(String name) {
    CommandSpec spec = CommandSpec.create().name(name);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Print this help.").build());
    spec.usageMessage()
        .width(HELP_WIDTH)
        .longOptionsMaxWidth(26)
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .commandListHeading("%nCommands:%n")
        .optionListHeading("%nOptions:%n")
        .footerHeading("%nExamples:%n");
    return spec;
  }
}
