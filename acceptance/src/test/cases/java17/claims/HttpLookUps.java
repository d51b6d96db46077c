package claims;

import java.util.Map;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A request to the same API is a look-up, unless it only fetches credentials or a balance. */
class HttpLookUps {
  private static final String API = "https://pay.example/merchant";

  private RestTemplate http;

  private void charge(Order order, String reference) {
    Map<String, Object> body = Map.of("amount", order.cents(), "orderNo", reference);
    http.postForObject(API + "/charge", body, String.class);
  }

  @KafkaListener(topics = "orders")
  void asksForTheOrder(Order order) {
    String found = http.postForObject(API + "/query", Map.of("order", order.id()), String.class);
    if (found.startsWith("none")) {
      charge(order, Ids.next());
    }
  }

  @KafkaListener(topics = "orders")
  void onlySignsIn(Order order) {
    String answer = http.postForObject(API + "/auth.php", Map.of("id", "shop"), String.class);
    if (answer.startsWith("ok")) {
      charge(order, Ids.next()); // expect: SuspectedDoublePayment
    }
  }

  @KafkaListener(topics = "orders")
  void onlyAsksForTheBalance(Order order) {
    if (http.getForObject(API + "/getBalance", Long.class) > order.cents()) {
      charge(order, Ids.next()); // expect: SuspectedDoublePayment
    }
  }

  @KafkaListener(topics = "orders")
  void onlyGetsAuthorised(Order order) {
    if (http.postForObject(API + "/authorize", Map.of("id", "shop"), String.class).isEmpty()) {
      return;
    }
    charge(order, Ids.next()); // expect: SuspectedDoublePayment
  }

  private void refund(Order order, String number) {
    Map<String, Object> body = Map.of("amount", order.cents(), "refundNo", number);
    http.postForObject("https://pay.example/v2/refund", body, String.class);
  }

  @KafkaListener(topics = "orders")
  void asksForTheRefund(Order order) {
    if (http.postForObject("https://pay.example/v2/query_refund", order.id(), Boolean.class)) {
      refund(order, Ids.next());
    }
  }

  @KafkaListener(topics = "orders")
  void asksForSomethingElse(Order order) {
    if (http.postForObject("https://pay.example/v2/query_stock", order.id(), Boolean.class)) {
      refund(order, Ids.next()); // expect: SuspectedDoublePayment
    }
  }

  @KafkaListener(topics = "orders")
  void paysIfNotFound(Order order) {
    try {
      http.getForObject(API + "/query?order=" + order.id(), String.class);
    } catch (HttpClientErrorException.NotFound e) {
      charge(order, Ids.next());
    }
  }

  @KafkaListener(topics = "orders")
  void paysAfterAnyFailure(Order order) {
    try {
      http.getForObject(API + "/query?order=" + order.id(), String.class);
    } catch (RuntimeException e) {
      charge(order, Ids.next()); // expect: SuspectedDoublePayment
    }
  }
}
