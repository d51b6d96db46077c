package dev.idemlint.cli;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.Release;
import java.io.OutputStream;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The command's entry point. Whatever goes wrong leaves here as one message and status 2. */
public final class Main {
  private static final int MOST_FRAMES = 12;

  private Main() {}

  public static void main(String[] args) {
    // The launchers add a number, to tell our status 1 from that of a JVM which did not start.
    System.exit(run(args, Terminal.ofProcess()) + Integer.getInteger("idemlint.statusBase", 0));
  }

  /** Runs the command in this process and returns its exit status. */
  public static int run(String[] args, OutputStream out, OutputStream err) {
    return run(args, Terminal.redirected(out, err));
  }

  static int run(String[] args, Terminal terminal) {
    try {
      return dispatch(args, terminal).code();
    } catch (ParameterException e) {
      terminal.error(Misuse.describe(e));
    } catch (Refusal | ConfigurationException e) {
      terminal.error(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      terminal.error(
          "out of memory, so nothing was checked. Give it more, as in IDEMLINT_JAVA_OPTS=-Xmx4g,"
              + " or check fewer folders at once.");
    } catch (RuntimeException | Error e) {
      reportBug(e, terminal);
    }
    return Status.INCOMPLETE.code();
  }

  private static Status dispatch(String[] args, Terminal terminal)
      throws Refusal, ConfigurationException {

    ParseResult parsed = Commands.parserFor(args).parseArgs(args);
    for (CommandLine level : parsed.asCommandLineList()) {
      if (level.isUsageHelpRequested()) {
        terminal.print(level.getUsageMessage(CommandLine.Help.Ansi.OFF));
        return Status.CLEAN;
      }
    }
    if (parsed.isVersionHelpRequested()) {
      terminal.print("idemlint " + Release.current() + "\n");
      return Status.CLEAN;
    }
    if (!parsed.hasSubcommand()) {
      throw new Refusal("name a command, as in `idemlint check .`; `idemlint --help` lists them");
    }
    WrittenArguments arguments = WrittenArguments.of(parsed.subcommand());
    return Commands.named(arguments.command()).run(arguments, terminal);
  }

  private static void reportBug(Throwable failure, Terminal terminal) {
    terminal.error(
        "idemlint "
            + Release.current()
            + " failed through a bug of its own, so the code was not checked. Please report it"
            + " with the lines below. Checking folder by folder shows which code sets it off.");
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    terminal.tell("  " + cause);
    Arrays.stream(cause.getStackTrace())
        .limit(MOST_FRAMES)
        .forEach(frame -> terminal.tell("    at " + frame));
  }
}
