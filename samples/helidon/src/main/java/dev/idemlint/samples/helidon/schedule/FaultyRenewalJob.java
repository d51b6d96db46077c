package dev.idemlint.samples.helidon.schedule;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import io.helidon.microprofile.scheduling.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.UUID;

/** Every replica that sees a renewal still unpaid charges it under a key of its own. */
@ApplicationScoped
public class FaultyRenewalJob {
  private final StripeClient stripe;
  private final Renewals renewals;

  @Inject
  public FaultyRenewalJob(StripeClient stripe, Renewals renewals) {
    this.stripe = stripe;
    this.renewals = renewals;
  }

  @Scheduled(value = "${renewals.cron}", concurrentExecution = false)
  public void renew() throws SQLException, StripeException {
    for (Order order : renewals.unpaid()) {
      String key = UUID.randomUUID().toString();
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      stripe.v1().charges().create(order.toCharge(), options);
      renewals.markPaid(order);
    }
  }
}
