package advice;

import java.util.Map;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;

/** A retried payout at an unknown provider, and what to do about it. */
class SuspectedDoublePaymentAdvice {
  public static class Fault {
    private RestClient bank;

    @Retryable
    public void send(Order order) {
      var body = Map.of("amount", order.cents());
      bank.post().uri("/payouts").body(body).retrieve(); // expect: SuspectedDoublePayment
    }
  }

  /** Help: "Send a reference that is the same on each attempt, such as the order's id" */
  public static class Followed {
    private RestClient bank;

    @Retryable
    public void send(Order order) {
      var body = Map.of("amount", order.cents(), "reference", "payout-" + order.id());
      bank.post().uri("/payouts").body(body).retrieve();
    }
  }

  public static class TemptedByAFreshReference {
    private RestClient bank;

    @Retryable
    public void send(Order order) {
      var body = Map.of("amount", order.cents(), "reference", Ids.next());
      bank.post().uri("/payouts").body(body).retrieve(); // expect: SuspectedDoublePayment
    }
  }
}
