package dev.idemlint.samples.helidon.header;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.stub.Ledger;
import dev.idemlint.samples.stub.StripeStub;
import jakarta.enterprise.inject.se.SeContainer;
import jakarta.ws.rs.core.Form;
import java.net.URI;
import java.util.UUID;
import org.eclipse.microprofile.rest.client.RestClientBuilder;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HeaderProviderTest {
  private static final Form CHARGE = new Form("description", "order-1").param("amount", "4999");

  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyClientChargesTwiceAfterLostResponse() {
    try (SeContainer helidon = Application.start(stripe.client(), FaultyChargeClient.class)) {
      stripe.loseNextResponse();
      client(FaultyChargeClient.class).create(CHARGE);
    }

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
    assertThat(stripe.ledger().entries()).extracting(Ledger.Entry::key).doesNotContainNull();
  }

  @Test
  void fixedClientChargesOnce() {
    try (SeContainer helidon = Application.start(stripe.client(), FixedChargeClient.class)) {
      stripe.loseNextResponse();
      client(FixedChargeClient.class).create(UUID.randomUUID().toString(), CHARGE);
    }

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyClient() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyChargeClient.class))
        .containsExactly(
            "UnstableKeyInHeaderProvider in FaultyChargeClient.java: return UUID.randomUUID().toString();");
  }

  private <T> T client(Class<T> type) {
    return RestClientBuilder.newBuilder().baseUri(URI.create(stripe.url())).build(type);
  }
}
