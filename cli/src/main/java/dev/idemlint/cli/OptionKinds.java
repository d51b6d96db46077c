package dev.idemlint.cli;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/** The kinds of option that the subcommands declare. */
final class OptionKinds {
  private OptionKinds() {}

  static OptionSpec flag(String name, String description) {
    return OptionSpec.builder(name).type(boolean.class).description(description).build();
  }

  static OptionSpec file(String name, String description) {
    return valued(name, "FILE", description).type(Path.class).build();
  }

  static OptionSpec text(String name, String label, String description) {
    return valued(name, label, description).type(String.class).build();
  }

  static OptionSpec choice(String name, String label, List<String> choices, String description) {
    return valued(name, label, description)
        .type(String.class)
        .completionCandidates(choices)
        .build();
  }

  /** An option that may be given several times. */
  static OptionSpec repeated(String name, String label, String description) {
    return valued(name, label, description).type(List.class).auxiliaryTypes(String.class).build();
  }

  /** Where {@code written} stands among the choices, in any letter case. */
  static int choose(String what, String written, List<String> choices) throws Refusal {
    for (int i = 0; i < choices.size(); i++) {
      if (choices.get(i).equalsIgnoreCase(written)) {
        return i;
      }
    }
    String advice =
        choices.size() > 8
            ? "did you mean `" + Spelling.nearest(written, choices) + "`?"
            : "choose from " + String.join(", ", choices);
    throw new Refusal("unknown " + what + " `" + written + "`; " + advice);
  }

  static Rule rule(String written) throws Refusal {
    return List.of(Rule.values()).get(choose("rule", written, ruleNames()));
  }

  static List<String> ruleNames() {
    List<String> names = new ArrayList<>();
    for (Rule rule : Rule.values()) {
      names.add(rule.id());
    }
    return names;
  }

  /** The two sides of a value such as {@code sarif=out.sarif}. */
  static List<String> pair(String option, String written, String example) throws Refusal {
    int equals = written.indexOf('=');
    if (equals < 1 || equals == written.length() - 1) {
      throw new Refusal(option + " takes a value such as `" + example + "`, not `" + written + "`");
    }
    return List.of(written.substring(0, equals), written.substring(equals + 1));
  }

  private static OptionSpec.Builder valued(String name, String label, String description) {
    return OptionSpec.builder(name).arity("1").paramLabel(label).description(description);
  }
}
