package lesser;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCaptureParams;
import com.stripe.param.PaymentIntentCreateParams;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An intent that nobody confirms moves no money, so its repeat only leaves a spare one. */
class Intents {
  private StripeClient stripe;

  private static PaymentIntentCreateParams.Builder draft(Order order) {
    return PaymentIntentCreateParams.builder().setAmount(order.cents()).setCurrency("eur");
  }

  private PaymentIntent open(Order order, boolean now) throws StripeException {
    return stripe.v1().paymentIntents().create(draft(order).setConfirm(now).build());
  }

  @Retry
  void unconfirmed(Order order) throws StripeException {
    PaymentIntent.create(draft(order).build()); // expect: DuplicateRequest
  }

  @Retry
  void unconfirmedWithAKey(Order order) throws StripeException {
    PaymentIntent.create(draft(order).build(), Till.keyed(order.id()));
  }

  @Retry
  void unconfirmedWithAFreshKey(Order order) throws StripeException {
    RequestOptions options = Till.keyed(Ids.next()); // expect: UnstableKeyInRetry
    PaymentIntent.create(draft(order).build(), options);
  }

  @Retry
  void flagOff(Order order) throws StripeException {
    open(order, false); // expect: DuplicateRequest
  }

  @Retry
  void flagOn(Order order) throws StripeException {
    open(order, true); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void confirmedOnOnePath(Order order) throws StripeException {
    var params = draft(order);
    if (order.rush()) {
      params.setConfirm(true);
    }
    PaymentIntent.create(params.build()); // expect: MissingIdempotencyKey
  }

  private void finish(PaymentIntent intent) throws StripeException {
    stripe.v1().paymentIntents().confirm(intent.getId());
  }

  @Retry
  void confirmedByAHelper(Order order) throws StripeException {
    finish(open(order, false)); // expect: MissingIdempotencyKey
  }

  void confirmedOutsideTheRetry(Order order, RetryTemplate retries) throws StripeException {
    finish(retries.execute(context -> open(order, false))); // expect: DuplicateRequest
  }

  @Retry
  void builtOutOfSight(PaymentIntentCreateParams params) throws StripeException {
    PaymentIntent.create(params); // expect: MissingIdempotencyKey
  }

  private static PaymentIntentCaptureParams part(Order order, boolean last) {
    var params = PaymentIntentCaptureParams.builder().setAmountToCapture(order.cents());
    return params.setFinalCapture(last).build();
  }

  @Retry
  void captureThatLeavesTheRest(Order order, PaymentIntent intent) throws StripeException {
    intent.capture(part(order, false)); // expect: MissingIdempotencyKey
  }

  @Retry
  void lastCapture(Order order, PaymentIntent intent) throws StripeException {
    intent.capture(part(order, true));
  }
}
