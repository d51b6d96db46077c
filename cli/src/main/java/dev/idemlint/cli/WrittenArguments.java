package dev.idemlint.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/**
 * A subcommand's arguments, as they were written.
 *
 * @param options the values of each option that was given, by its long name
 */
record WrittenArguments(String command, Map<String, List<String>> options, List<String> operands) {

  static WrittenArguments of(ParseResult parsed) {
    Map<String, List<String>> options = new HashMap<>();
    for (OptionSpec option : parsed.matchedOptions()) {
      options.put(option.longestName(), option.originalStringValues());
    }
    List<String> operands = new ArrayList<>();
    for (PositionalParamSpec operand : parsed.matchedPositionalsSet()) {
      operands.addAll(operand.originalStringValues());
    }
    return new WrittenArguments(parsed.commandSpec().name(), options, operands);
  }

  /**
   * Reads the everyday line, {@code check [--format F] [--since REF] PATH...}, and gives null for
   * any other. Starting picocli takes longer than starting the JVM.
   */
  static @Nullable WrittenArguments ofPlainCheck(List<String> line) {
    if (line.isEmpty() || !line.get(0).equals("check")) {
      return null;
    }
    Map<String, List<String>> options = new HashMap<>();
    List<String> rest = line.subList(1, line.size());
    while (rest.size() > 1
        && List.of("--format", "--since").contains(rest.get(0))
        && !options.containsKey(rest.get(0))
        && !rest.get(1).startsWith("-")) {
      options.put(rest.get(0), List.of(rest.get(1)));
      rest = rest.subList(2, rest.size());
    }
    for (String word : rest) {
      if (word.startsWith("-")) {
        return null;
      }
    }
    return new WrittenArguments("check", options, rest);
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  List<String> values(String option) {
    return options.getOrDefault(option, List.of());
  }

  /** The option's last value. */
  String value(String option, String otherwise) {
    List<String> values = values(option);
    return values.isEmpty() ? otherwise : values.get(values.size() - 1);
  }
}
