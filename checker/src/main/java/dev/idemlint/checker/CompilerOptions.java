package dev.idemlint.checker;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a build says to idemlint on the compiler's command line. It wins over {@code idemlint.toml}.
 *
 * @param configuration a file to read in place of the nearest {@code idemlint.toml}
 * @param tests whether test source sets are checked, or null to leave that to the configuration
 * @param incomplete what it does to the build when code could not be checked
 */
record CompilerOptions(
    Map<Rule, Severity> severities,
    @Nullable Path configuration,
    @Nullable Boolean tests,
    Severity incomplete) {

  /** An option is unknown or has a wrong value. The message is ready to show. */
  static final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    Mistake(String message) {
      super(message);
    }
  }

  /** Reads arguments of the form {@code name=value}. */
  static CompilerOptions parse(List<String> arguments) throws Mistake {
    Map<Rule, Severity> severities = new EnumMap<>(Rule.class);
    Path configuration = null;
    Boolean tests = null;
    Severity incomplete = Severity.ERROR;
    for (String argument : arguments) {
      String[] parts = argument.split("=", 2);
      String value = parts.length == 2 ? parts[1] : "";
      switch (parts[0]) {
        // javac splits a plugin's arguments at every space.
        case "config" -> configuration = Path.of(value.replace("%20", " "));
        case "tests" -> tests = Boolean.valueOf(oneOf(argument, value, "true", "false"));
        case "incomplete" ->
            incomplete = Severity.valueOf(oneOf(argument, value, "error", "warning"));
        default ->
            severities.put(
                rule(parts[0]),
                Severity.valueOf(oneOf(argument, value, "error", "warning", "off")));
      }
    }
    return new CompilerOptions(severities, configuration, tests, incomplete);
  }

  /** The sources' configurations, with these options applied. */
  Configurations configurations() throws ConfigurationException {
    Configurations found =
        configuration != null
            ? Configurations.only(Configuration.read(configuration))
            : Configurations.nearest();
    return found.with(
        it -> it.withSeverities(severities).withTests(tests != null ? tests : it.includeTests()));
  }

  private static Rule rule(String name) throws Mistake {
    for (Rule rule : Rule.values()) {
      if (rule.id().equals(name)) {
        return rule;
      }
    }
    throw new Mistake(
        "`%s` is not an option. The options are config=FILE, tests=true, incomplete=warning, and a severity for any of %s."
            .formatted(
                name, Stream.of(Rule.values()).map(Rule::id).collect(Collectors.joining(", "))));
  }

  private static String oneOf(String argument, String value, String... allowed) throws Mistake {
    if (!List.of(allowed).contains(value.toLowerCase(Locale.ROOT))) {
      throw new Mistake(
          "The option `%s` needs one of these values: %s."
              .formatted(argument, String.join(", ", allowed)));
    }
    return value.toUpperCase(Locale.ROOT);
  }
}
