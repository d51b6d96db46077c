package dev.idemlint.samples.demonstration;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DemonstrationTest {
  @Test
  void showsBothLedgersAndTheFinding() throws Exception {
    assertThat(Demonstration.run())
        .containsPattern("charged +ch_2 +\\| key \\w+ +replayed ch_1")
        .containsPattern("paid \\$99\\.98 +\\| The customer paid \\$49\\.99")
        .contains("UnstableKeyInRetryLoop", "FaultyCheckout.java");
  }
}
