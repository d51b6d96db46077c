package dev.idemlint.samples.helidon.schedule;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;

/** Every replica derives the same key for a renewal, so Stripe charges it once. */
@ApplicationScoped
public class FixedCatchUp {
  private final StripeClient stripe;
  private final Renewals renewals;

  @Inject
  public FixedCatchUp(StripeClient stripe, Renewals renewals) {
    this.stripe = stripe;
    this.renewals = renewals;
  }

  void catchUp(@Observes @Initialized(ApplicationScoped.class) Object event)
      throws SQLException, StripeException {
    for (Order order : renewals.unpaid()) {
      String key = "renew-" + order.id();
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      stripe.v1().charges().create(order.toCharge(), options);
      renewals.markPaid(order);
    }
  }
}
