package failures;

import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.util.Optional;
import org.springframework.retry.annotation.Retryable;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A helper turns each kind of failure into a value or an exception, by which its caller goes. */
class FailuresInResults {
  enum Status {
    PAID,
    DECLINED,
    UNKNOWN
  }

  record Answer(Status status) {
    boolean isDecline() {
      return status == Status.DECLINED;
    }
  }

  static class Declined extends RuntimeException {}

  static class Lost extends RuntimeException {}

  private static Charge send(Order order, String key) throws StripeException {
    return Charge.create(order.params(), Till.keyed(key));
  }

  private Status status(Order order, String key) {
    try {
      send(order, key);
      return Status.PAID;
    } catch (CardException e) {
      return Status.DECLINED;
    } catch (StripeException e) {
      return Status.UNKNOWN;
    }
  }

  private Answer answer(Order order, String key) {
    try {
      send(order, key);
      return new Answer(Status.PAID);
    } catch (CardException e) {
      return new Answer(Status.DECLINED);
    } catch (StripeException e) {
      return new Answer(Status.UNKNOWN);
    }
  }

  private Optional<Charge> ifItWorks(Order order, String key) {
    try {
      return Optional.of(send(order, key));
    } catch (StripeException e) {
      return Optional.empty();
    }
  }

  private void orThrow(Order order, String key) {
    try {
      send(order, key);
    } catch (CardException e) {
      throw new Declined();
    } catch (StripeException e) {
      throw new Lost();
    }
  }

  void whileDeclined(Order order) {
    Status status = Status.DECLINED;
    for (int i = 0; i < 3 && status == Status.DECLINED; i++) {
      status = status(order, Ids.next());
    }
  }

  void whileUnknown(Order order) {
    Status status = Status.UNKNOWN;
    for (int i = 0; i < 3 && status == Status.UNKNOWN; i++) {
      status = status(order, Ids.next()); // expect: UnstableKeyInRetryLoop
    }
  }

  void whileTheAnswerIsADecline(Order order) {
    for (int i = 0; i < 3; i++) {
      if (!answer(order, Ids.next()).isDecline()) {
        return;
      }
    }
  }

  void againAfterADecline(Order order) {
    if (status(order, order.id()) == Status.DECLINED) {
      status(order, order.id() + "-2");
    }
  }

  void againAfterAnUnknownOutcome(Order order) {
    if (status(order, order.id()) == Status.UNKNOWN) {
      status(order, order.id() + "-2"); // expect: ResendAfterUnknownOutcome
    }
  }

  void againIfEmpty(Order order) {
    if (ifItWorks(order, order.id()).isEmpty()) {
      ifItWorks(order, order.id() + "-2"); // expect: ResendAfterUnknownOutcome
    }
  }

  void nextStepIfPresent(Order order, Order fee) {
    if (ifItWorks(order, order.id()).isPresent()) {
      ifItWorks(fee, fee.id() + "-fee");
    }
  }

  @Retryable(retryFor = Declined.class)
  void ownExceptionForADecline(Order order) {
    orThrow(order, Ids.next());
  }

  @Retryable(retryFor = Lost.class)
  void ownExceptionForALostAnswer(Order order) {
    orThrow(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  void declineCode(Order order) throws StripeException {
    for (int i = 0; i < 3; i++) {
      try {
        send(order, Ids.next());
        return;
      } catch (StripeException e) {
        if (!"card_declined".equals(e.getCode()) && e.getStatusCode() != 402) {
          throw e;
        }
      }
    }
  }

  Mono<Charge> filterWithASecondTest(Order order) {
    return Mono.fromCallable(() -> send(order, Ids.next()))
        .retryWhen(Retry.max(2).filter(e -> e instanceof CardException && !order.rush()));
  }

  Mono<Charge> filterWithAnAlternative(Order order) {
    return Mono.fromCallable(() -> send(order, Ids.next())) // expect: UnstableKeyInRetry
        .retryWhen(Retry.max(2).filter(e -> e instanceof CardException || order.rush()));
  }
}
