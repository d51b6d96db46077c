package claims;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.AuthenticationException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A claim holds until a failure that may have paid gives it back. It excuses no retry inside. */
@Service
class Releases {
  private Dues dues;
  private Ledger ledger;
  private RetryTemplate retries;

  private void reopen(Order order) {
    dues.giveBack(order.id());
  }

  @KafkaListener(topics = "orders")
  void afterARefusal(Order order) throws StripeException {
    if (dues.take(order.id()) == 1) {
      try {
        Charge.create(order.params());
      } catch (CardException | AuthenticationException e) {
        reopen(order);
      }
    }
  }

  @KafkaListener(topics = "orders")
  void afterALostAnswerToo(Order order) throws StripeException {
    if (dues.take(order.id()) == 1) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
      } catch (CardException | ApiConnectionException e) {
        reopen(order);
      }
    }
  }

  @KafkaListener(topics = "orders")
  void lostAnswerIsOnlyNoted(Order order) {
    if (dues.take(order.id()) == 1) {
      try {
        Charge.create(order.params());
      } catch (StripeException e) {
        ledger.note("look into " + order.id());
      }
    }
  }

  @KafkaListener(topics = "orders")
  void givenBackUnderAStableKey(Order order) {
    if (dues.take(order.id()) == 1) {
      try {
        Till.charge(order, "pay-" + order.id());
      } catch (RuntimeException e) {
        reopen(order);
      }
    }
  }

  @KafkaListener(topics = "orders")
  void retryInside(Order order) {
    if (dues.take(order.id()) == 1) {
      retries.execute(context -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
    }
  }

  @KafkaListener(topics = "orders")
  void retryInsideWithOneKey(Order order) {
    if (dues.take(order.id()) == 1) {
      String key = Ids.next();
      retries.execute(context -> Till.charge(order, key));
    }
  }

  @KafkaListener(topics = "orders")
  void movedBack(Order order) {
    if (dues.move(order.id(), Due.Stage.OPEN, Due.Stage.TAKEN) == 1) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
      } catch (StripeException e) {
        dues.move(order.id(), Due.Stage.TAKEN, Due.Stage.OPEN);
      }
    }
  }

  @KafkaListener(topics = "orders")
  void movedOn(Order order) {
    if (dues.move(order.id(), Due.Stage.OPEN, Due.Stage.TAKEN) == 1) {
      try {
        Charge.create(order.params());
      } catch (StripeException e) {
        dues.move(order.id(), Due.Stage.TAKEN, Due.Stage.PAID);
      }
    }
  }
}
