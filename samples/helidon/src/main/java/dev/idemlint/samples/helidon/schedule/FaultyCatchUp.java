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
import java.util.UUID;

/** Collects missed renewals at start-up, on each replica that a deployment starts. */
@ApplicationScoped
public class FaultyCatchUp {
  private final StripeClient stripe;
  private final Renewals renewals;

  @Inject
  public FaultyCatchUp(StripeClient stripe, Renewals renewals) {
    this.stripe = stripe;
    this.renewals = renewals;
  }

  void catchUp(@Observes @Initialized(ApplicationScoped.class) Object event)
      throws SQLException, StripeException {
    for (Order order : renewals.unpaid()) {
      String key = UUID.randomUUID().toString();
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      stripe.v1().charges().create(order.toCharge(), options);
      renewals.markPaid(order);
    }
  }
}
