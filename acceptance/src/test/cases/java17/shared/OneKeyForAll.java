package shared;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.RequestScoped;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Different operations must not share a key. */
class OneKeyForAll {
  private static final String PREFIX = "charge";
  private static final String MADE_ONCE = UUID.randomUUID().toString();

  void literal(Order order) throws StripeException {
    var options = RequestOptions.builder();
    options.setIdempotencyKey("checkout"); // expect: SharedIdempotencyKey
    Charge.create(order.params(), options.build());
  }

  void constantIntoAHelper(Order order) {
    Till.charge(order, PREFIX + "-v1"); // expect: SharedIdempotencyKey
  }

  record Label(String text) {}

  void constantOutOfARecord(Order order) {
    Till.charge(order, new Label("checkout").text()); // expect: SharedIdempotencyKey
  }

  void constantAndOrder(Order order) {
    Till.charge(order, PREFIX + order.id());
  }

  @Retry
  void staticField(Order order) {
    Till.charge(order, MADE_ONCE); // expect: SharedIdempotencyKey
  }

  void staticFieldAndOrder(Order order) {
    Till.charge(order, MADE_ONCE + order.id());
  }

  void oneOff() throws StripeException {
    var params = ChargeCreateParams.builder().setAmount(500L).setCustomer("cus_1").build();
    Charge.create(params, RequestOptions.builder().setIdempotencyKey("ticket-4711").build());
  }

  void hoistedOutOfABatch(List<Order> orders) {
    String key = Ids.next();
    for (Order order : orders) {
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  void runsKeyForEachItem(String run, List<Order> orders) {
    orders.forEach(order -> Till.charge(order, run)); // expect: SharedIdempotencyKey
  }

  void runAndItem(String run, List<Order> orders) {
    orders.forEach(order -> Till.charge(order, run + order.id()));
  }

  @Service
  static class Singleton {
    private final String key = UUID.randomUUID().toString();

    void pay(Order order) {
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  @ApplicationScoped
  static class StartedOnce {
    private String key;

    @PostConstruct
    void start() {
      key = Ids.next();
    }

    void pay(Order order) {
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  @RequestScoped
  static class ForOneRequest {
    private final String key = UUID.randomUUID().toString();

    @Retry
    void pay(Order order) {
      Till.charge(order, key);
    }
  }

  static class ForOneOrder {
    private final String key = UUID.randomUUID().toString();
    private final Order order;

    ForOneOrder(Order order) {
      this.order = order;
    }

    @Retry
    void pay() {
      Till.charge(order, key);
    }
  }

  @Configuration
  static class Clients {
    @Bean
    RestClient payments() {
      RestClient.Builder client = RestClient.builder();
      client.defaultHeader("Idempotency-Key", Ids.next()); // expect: SharedIdempotencyKey
      return client.build();
    }

    @Bean
    RestClient traced() {
      return RestClient.builder().defaultHeader("X-Instance-Id", Ids.next()).build();
    }
  }
}
