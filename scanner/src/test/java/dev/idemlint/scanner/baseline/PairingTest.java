package dev.idemlint.scanner.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.baseline.Snapshot.Occurrence;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Traces that are made by hand, so that no engine's choice of places hides a case. */
class PairingTest {
  private static final String BEFORE =
      "fun pay(id: String) { val k = <ids.next(\"o-$id\")>; [api.charges().create(k)] }";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | fun pay(no: String) { val key = <ids.next("o-${no}",)>; api.charges().[create(key)] }
          true  | private fun settle(id: String) { val k = <ids.next("o-$id")>; [api.charges().create(k)] }
          false | fun pay(id: String) { val k = <clock.millis()>; [api.charges().create(k)] }
          false | fun pay(id: String) { val k = <ids.next("o-$id")>; [api.payouts().create(k)] }
          """)
  void aFaultIsItsSourceAndItsSendInKotlinToo(boolean same, String after) {
    FaultIdentity earlier = found(BEFORE, snapshot(BEFORE)).fault();
    Snapshot now = snapshot(after);

    assertThat(new Pairing(List.of(earlier), List.of(found(after, now)), now).earlierOf(0))
        .isEqualTo(same ? 0 : -1);
  }

  private static Snapshot snapshot(String marked) {
    return new Snapshot(path -> Optional.of(marked.replaceAll("[<>\\[\\]]", " ")));
  }

  /** The source stands in angle brackets, and the send in square ones. */
  private static Occurrence found(String marked, Snapshot snapshot) {
    Place source = new Place("Pay.kt", 1, marked.indexOf('<') + 2, 1, marked.indexOf('>') + 1);
    Place send = new Place("Pay.kt", 1, marked.indexOf('[') + 2, 1, marked.indexOf(']') + 1);
    List<Step> trace =
        List.of(new Step(source, "", Step.Topic.SOURCE), new Step(send, "", Step.Topic.SEND));
    return snapshot.of(
        new Finding(Rule.UNSTABLE_KEY_IN_RETRY, send, "PayKt#pay", "", "", trace, null));
  }
}
