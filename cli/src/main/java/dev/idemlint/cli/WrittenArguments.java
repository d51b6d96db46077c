package dev.idemlint.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
