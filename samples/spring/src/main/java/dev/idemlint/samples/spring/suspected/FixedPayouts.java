package dev.idemlint.samples.spring.suspected;

import dev.idemlint.samples.shop.Order;
import java.util.Map;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Gives the bank one reference for each payout. */
@Service
public class FixedPayouts {
  private final RestClient bank;

  public FixedPayouts(RestClient bank) {
    this.bank = bank;
  }

  @Retryable(includes = RestClientException.class, delay = 100)
  public void payOut(Order order) {
    String reference = "payout-" + order.id();
    Map<String, Object> payout =
        Map.of("reference", reference, "account", order.customer(), "amount", order.cents());
    bank.post().uri("/payouts").body(payout).retrieve().toBodilessEntity();
  }
}
