package lesser;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Refund;
import com.stripe.param.RefundCreateParams;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A run that refunds its own new payment repeats no refund. A replayed payment is not new. */
class Compensations {
  private Ledger ledger;

  private static void refund(String charge, long cents) throws StripeException {
    Refund.create(RefundCreateParams.builder().setCharge(charge).setAmount(cents).build());
  }

  @RabbitListener(queues = "orders")
  void ofAKeylessPayment(Order order) throws StripeException {
    Charge charge = Till.withoutKey(order); // expect: MissingIdempotencyKey
    try {
      ledger.note(charge.getId());
    } catch (RuntimeException e) {
      refund(charge.getId(), order.cents() / 2);
    }
  }

  @RabbitListener(queues = "orders")
  void ofAPaymentWithANewKey(Order order) throws StripeException {
    Charge charge = Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    if (!ledger.isSettled(charge.getId())) {
      refund(charge.getId(), order.cents() / 2);
    }
  }

  @RabbitListener(queues = "orders")
  void ofAnotherPayment(Order order, String earlier) throws StripeException {
    Till.withoutKey(order); // expect: MissingIdempotencyKey
    refund(earlier, order.cents()); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders")
  void partOfAReplayedPayment(Order order) throws StripeException {
    Charge charge = Till.charge(order, order.id());
    if (!ledger.isSettled(charge.getId())) {
      refund(charge.getId(), order.cents() / 2); // expect: MissingIdempotencyKey
    }
  }

  @RabbitListener(queues = "orders")
  void allOfAReplayedPayment(Order order) throws StripeException {
    Charge charge = Till.charge(order, order.id());
    if (!ledger.isSettled(charge.getId())) {
      refund(charge.getId(), order.cents()); // expect: DuplicateRequest
    }
  }

  @RabbitListener(queues = "returns")
  void allThatTheProviderReports(String id) throws StripeException {
    Charge charge = Charge.retrieve(id);
    refund(charge.getId(), charge.getAmount()); // expect: DuplicateRequest
  }

  @RabbitListener(queues = "returns")
  void halfOfWhatTheProviderReports(String id) throws StripeException {
    Charge charge = Charge.retrieve(id);
    refund(charge.getId(), charge.getAmount() / 2); // expect: MissingIdempotencyKey
  }
}
