package dev.idemlint.cli;

import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.report.RuleManual;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code idemlint explain}. */
final class Explain implements Command {
  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("RULE")
            .index("0")
            .arity("0..1")
            .type(String.class)
            .completionCandidates(OptionKinds.ruleNames())
            .description("A rule's name. Without one, the rules are listed.")
            .build());
    spec.usageMessage()
        .description("Print what a rule flags, its harm, and a bad and a good example.")
        .footer("  idemlint explain", "  idemlint explain MissingIdempotencyKey");
  }

  @Override
  public Status run(WrittenArguments arguments, Terminal terminal) throws Refusal {
    if (!arguments.operands().isEmpty()) {
      terminal.print(RuleManual.section(OptionKinds.rule(arguments.operands().get(0))));
      return Status.CLEAN;
    }
    for (Rule rule : Rule.values()) {
      terminal.print(
          String.format(
              "%-28s %-8s %s\n", rule.id(), rule.defaultSeverity().label(), rule.summary()));
    }
    return Status.CLEAN;
  }
}
