package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.springframework.http.HttpStatus;
import org.springframework.web.client.HttpStatusCodeException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A status, a code or a class proves the same however the test of it is spelt. */
class StatusTests {
  private static final Set<String> DECLINES = Set.of("card_declined", "expired_card");
  private static final Set<Integer> TRANSIENT = Set.of(429, 503);

  private RestClient rest;

  private static Charge pay(Order order, String key) throws StripeException {
    return Charge.create(order.params(), Till.keyed(key));
  }

  private RestClient.ResponseSpec post(Order order, String key) {
    return rest.post().uri("/sales").header("Idempotency-Key", key).body(order).retrieve();
  }

  void constant(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity();
        return;
      } catch (HttpStatusCodeException e) {
        if (e.getStatusCode() != HttpStatus.TOO_MANY_REQUESTS) {
          throw e;
        }
      }
    }
  }

  void constantOfATimeout(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity(); // expect: UnstableKeyInRetryLoop
        return;
      } catch (HttpStatusCodeException e) {
        if (e.getStatusCode() != HttpStatus.GATEWAY_TIMEOUT) {
          throw e;
        }
      }
    }
  }

  void sameCode(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity();
        return;
      } catch (HttpStatusCodeException e) {
        if (!e.getStatusCode().isSameCodeAs(HttpStatus.TOO_MANY_REQUESTS)) {
          throw e;
        }
      }
    }
  }

  void constantsCode(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity();
        return;
      } catch (HttpStatusCodeException e) {
        if (e.getStatusCode().value() != HttpStatus.TOO_MANY_REQUESTS.value()) {
          throw e;
        }
      }
    }
  }

  void allButThrottling(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity(); // expect: UnstableKeyInRetryLoop
        return;
      } catch (HttpStatusCodeException e) {
        if (HttpStatus.TOO_MANY_REQUESTS.equals(e.getStatusCode())) {
          throw e;
        }
      }
    }
  }

  void refused(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity();
        return;
      } catch (ResourceAccessException e) {
        if (!e.contains(ConnectException.class)) {
          throw e;
        }
      }
    }
  }

  void timedOut(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()).toBodilessEntity(); // expect: UnstableKeyInRetryLoop
        return;
      } catch (ResourceAccessException e) {
        if (!e.contains(SocketTimeoutException.class)) {
          throw e;
        }
      }
    }
  }

  void boxed(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        if (!Objects.equals(e.getStatusCode(), 402)) {
          throw e;
        }
      }
    }
  }

  void byClass(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        if (e.getClass() != CardException.class) {
          throw e;
        }
      }
    }
  }

  void setOfDeclines(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        if (!DECLINES.contains(e.getCode())) {
          throw e;
        }
      }
    }
  }

  void setWithAServerError(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StripeException e) {
        if (!TRANSIENT.contains(e.getStatusCode())) {
          throw e;
        }
      }
    }
  }

  void switchOnDeclines(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        switch (e.getCode()) {
          case "card_declined", "expired_card" -> System.out.println(e);
          default -> throw e;
        }
      }
    }
  }

  void switchWithATimeout(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StripeException e) {
        switch (e.getCode()) {
          case "card_declined", "lock_timeout" -> System.out.println(e);
          default -> throw e;
        }
      }
    }
  }

  void whileFailed(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      Charge charge = pay(order, Ids.next());
      if (!"failed".equals(charge.getStatus())) {
        return;
      }
    }
  }

  void whilePending(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      Charge charge = pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
      if (!"pending".equals(charge.getStatus())) {
        return;
      }
    }
  }

  private static Charge again(Class<?> failure, Callable<Charge> work) throws Exception {
    for (int attempt = 0; ; attempt++) {
      try {
        return work.call();
      } catch (Exception e) {
        if (attempt == 2 || !failure.isInstance(e)) {
          throw e;
        }
      }
    }
  }

  void helperForDeclines(Order order) throws Exception {
    again(CardException.class, () -> pay(order, Ids.next()));
  }

  void helperForBrokenConnections(Order order) throws Exception {
    again(ApiConnectionException.class, () -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  private static Charge againOnAny(Callable<Charge> work, Class<?>... failures) throws Exception {
    for (int attempt = 0; ; attempt++) {
      try {
        return work.call();
      } catch (Exception e) {
        boolean listed = false;
        for (Class<?> failure : failures) {
          if (failure.isInstance(e)) {
            listed = true;
          }
        }
        if (attempt == 2 || !listed) {
          throw e;
        }
      }
    }
  }

  void listOfDecidedFailures(Order order) throws Exception {
    againOnAny(() -> pay(order, Ids.next()), CardException.class, ConnectException.class);
  }

  void listWithABrokenConnection(Order order) throws Exception {
    againOnAny(
        () -> pay(order, Ids.next()), // expect: UnstableKeyInRetry
        CardException.class,
        ApiConnectionException.class);
  }
}
