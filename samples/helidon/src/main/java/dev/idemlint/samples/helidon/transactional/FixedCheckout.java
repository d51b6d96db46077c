package dev.idemlint.samples.helidon.transactional;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

/**
 * Makes a key only if the order has none. MicroProfile puts the transaction outside the retry, so
 * the next attempt finds the row. Where each attempt has its own transaction, as in Spring and
 * Micronaut, commit the row first.
 */
@ApplicationScoped
public class FixedCheckout {
  private final StripeClient stripe;

  @PersistenceContext
  @SuppressWarnings("NullAway.Init") // The container sets it.
  private EntityManager em;

  @Inject
  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Transactional
  @Retry(retryOn = ApiConnectionException.class)
  public Payment pay(Order order) throws StripeException {
    Payment payment = em.find(Payment.class, order.id());
    if (payment == null) {
      payment = new Payment(order.id(), UUID.randomUUID().toString());
      em.persist(payment);
    }
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(payment.key()).build();
    payment.settle(stripe.v1().charges().create(order.toCharge(), options).getId());
    return payment;
  }
}
