package dev.idemlint.samples.spring.suspected;

import dev.idemlint.samples.shop.Order;
import java.util.Map;
import java.util.UUID;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Gives the bank a new reference on each attempt. */
@Service
public class FaultyPayouts {
  private final RestClient bank;

  public FaultyPayouts(RestClient bank) {
    this.bank = bank;
  }

  @Retryable(includes = RestClientException.class, delay = 100)
  public void payOut(Order order) {
    String reference = UUID.randomUUID().toString();
    Map<String, Object> payout =
        Map.of("reference", reference, "account", order.customer(), "amount", order.cents());
    bank.post().uri("/payouts").body(payout).retrieve().toBodilessEntity();
  }
}
