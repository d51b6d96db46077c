package dev.idemlint.cli;

import dev.idemlint.core.catalogue.Spelling;
import java.util.Collection;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a mistake on the command line into one line. */
final class Misuse {
  private Misuse() {}

  static String describe(ParameterException mistake) {
    CommandSpec spec = mistake.getCommandLine().getCommandSpec();
    String help = " See `" + spec.qualifiedName() + " --help`.";
    if (!(mistake instanceof UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return mistake.getMessage() + "." + help;
    }
    String written = unmatched.getUnmatched().get(0);
    if (written.startsWith("-")) {
      String name = written.replaceFirst("=.*", "");
      return "unknown option `" + name + "`" + guess(name, spec.optionsMap().keySet()) + help;
    }
    if (spec.parent() == null) {
      return "unknown command `" + written + "`" + guess(written, Commands.NAMES) + help;
    }
    return "unexpected argument `" + written + "`." + help;
  }

  /** A name with another start or length is more likely another wish than a slip of the finger. */
  private static String guess(String written, Collection<String> valid) {
    String nearest = Spelling.nearest(written, valid);
    int start = written.startsWith("--") ? 3 : 1;
    return nearest.regionMatches(true, 0, written, 0, start)
            && Math.abs(nearest.length() - written.length()) <= 2
        ? "; did you mean `" + nearest + "`?"
        : ".";
  }
}
