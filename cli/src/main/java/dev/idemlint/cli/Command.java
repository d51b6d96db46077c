package dev.idemlint.cli;

import dev.idemlint.core.config.ConfigurationException;
import picocli.CommandLine.Model.CommandSpec;

/** A subcommand. Its options are declared in code, since reading annotations slows each start. */
interface Command {
  /** Adds the description, the options and the examples. */
  void declare(CommandSpec spec);

  Status run(WrittenArguments arguments, Terminal terminal) throws Refusal, ConfigurationException;
}
