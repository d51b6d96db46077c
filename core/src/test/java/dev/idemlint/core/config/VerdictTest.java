package dev.idemlint.core.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Place;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final Finding BATCH =
      new Finding(
          Rule.UNSTABLE_KEY_IN_BATCH, Place.ofLine("/A.java", 5), "A#pay", "", "", List.of(), null);

  @Test
  void aSuppressionHidesItsOwnRuleInItsOwnDeclaration() {
    Suppression used = over("UnstableKeyInBatch", 4);
    Suppression otherRule = over("FragileRetry", 3);
    Suppression elsewhere = over("idemlint", 20);

    Verdict verdict =
        Verdict.of(
            List.of(BATCH),
            List.of(elsewhere, used, otherRule, over("unchecked", 4)),
            Configurations.nearest());

    assertThat(verdict).isEqualTo(new Verdict(List.of(), 1, List.of(otherRule, elsewhere)));
  }

  @Test
  void takesTheProjectsSeverity() {
    assertThat(Verdict.of(List.of(BATCH), List.of(), with(Severity.ERROR)).reported())
        .containsExactly(new Reported(BATCH, Severity.ERROR));
  }

  @Test
  void aRuleThatIsOffStillUsesItsSuppressions() {
    assertThat(Verdict.of(List.of(BATCH), List.of(over("idemlint", 4)), with(Severity.OFF)))
        .isEqualTo(new Verdict(List.of(), 0, List.of()));
  }

  private static Configurations with(Severity severity) {
    return Configurations.only(
        Configuration.DEFAULTS.withSeverities(Map.of(Rule.UNSTABLE_KEY_IN_BATCH, severity)));
  }

  private static Suppression over(String name, int line) {
    return new Suppression(
        name, Place.ofLine("/A.java", line), new Place("/A.java", line, 1, line + 5, 2));
  }
}
