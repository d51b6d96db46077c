package shop;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.util.*;
import java.util.function.Supplier;
import lombok.Builder;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.springframework.scheduling.annotation.Scheduled;

/** Faulty on purpose, in many forms of syntax: the launcher checks it to prepare a quick start. */
class Billing implements Gateway {
  private static final String HEADER = "Idempotency-Key";
  private final Map<String, String> keys = new HashMap<>();
  private StripeClient stripe;
  private HttpClient http;

  @Retry(maxRetries = 3, retryOn = {StripeException.class})
  @Timeout(500)
  public Charge pay(Order order) throws StripeException {
    Request request = Request.builder().key(nextKey(order)).build();
    return send(order, request.getKey());
  }

  @Override
  public Charge send(Order order, String key) throws StripeException {
    var options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.charges().create(params(order), options);
  }

  @Scheduled(cron = "0 0 * * * *")
  void renew(List<? extends Order> due, Gateway gateway) throws StripeException {
    for (Order order : due) {
      gateway.send(order, String.format("%s-%d", order.id(), System.nanoTime()));
      Charge.create(params(order));
    }
    due.stream().map(Order::id).forEach(id -> keys.computeIfAbsent(id, k -> k + '!'));
  }

  @SuppressWarnings("UnstableKeyInRetryLoop")
  void post(Order order, int[] limits) throws Exception {
    for (int attempt = 0; attempt < limits[0]; attempt++) {
      try {
        HttpRequest request =
            HttpRequest.newBuilder(URI.create("https://pay.example/charges"))
                .header(HEADER, withRetry(() -> nextKey(order)))
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        http.send(request, null);
        break;
      } catch (IllegalStateException | java.io.IOException e) {
        if (!(e instanceof RuntimeException) && attempt > 2) {
          throw new IllegalStateException(e);
        }
      } finally {
        keys.remove(order.id());
      }
    }
  }

  private static <T> T withRetry(Supplier<T> work) {
    while (true) {
      try {
        return work.get();
      } catch (RuntimeException e) {
        continue;
      }
    }
  }

  private static ChargeCreateParams params(Order order) {
    return ChargeCreateParams.builder().setAmount((long) order.cents() * 1L).build();
  }

  private String nextKey(Order order) {
    return switch (order.plan()) {
      case ONCE -> order.id() == null ? UUID.randomUUID().toString() : order.id();
      default -> new StringBuilder("plan-").append(System.currentTimeMillis()).toString();
    };
  }

  enum Plan {
    ONCE,
    MONTHLY
  }

  record Order(String id, int cents, Plan plan) {}

  @Data
  @Builder
  static class Request {
    private String key;
  }
}

interface Gateway {
  Charge send(Billing.Order order, String key) throws StripeException;
}
