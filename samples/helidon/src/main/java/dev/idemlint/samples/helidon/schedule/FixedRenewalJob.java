package dev.idemlint.samples.helidon.schedule;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import io.helidon.microprofile.scheduling.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.sql.SQLException;
import javax.sql.DataSource;

/**
 * The lock keeps replicas apart, the claim outlives Stripe's memory of the key, and the derived key
 * makes the run after a crash harmless.
 */
@ApplicationScoped
public class FixedRenewalJob {
  private final StripeClient stripe;
  private final DataSource database;
  private final Renewals renewals;
  private final Claims claims;

  @Inject
  public FixedRenewalJob(
      StripeClient stripe, @Named("shop") DataSource database, Renewals renewals, Claims claims) {
    this.stripe = stripe;
    this.database = database;
    this.renewals = renewals;
    this.claims = claims;
  }

  @Scheduled(value = "${renewals.cron}", concurrentExecution = false)
  public void renew() throws SQLException, StripeException {
    try (JobLock lock = JobLock.tryAcquire(database, "renewals")) {
      if (!lock.isHeld()) {
        return;
      }
      for (Order order : renewals.unpaid()) {
        String key = "renew-" + order.id();
        if (claims.maySend(key)) {
          RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
          stripe.v1().charges().create(order.toCharge(), options);
          renewals.markPaid(order);
        }
      }
    }
  }
}
