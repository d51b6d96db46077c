package missing;

import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** A service's own API may end like Stripe's. */
class OwnEndpoints {
  static class StripeBilling {
    private RestTemplate stripe;
    private String host;

    @Retry
    void direct(Order order) {
      String url = host + "/v1/charges";
      stripe.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
    }

    @Retry
    void ownService(Order order) {
      String url = host + "/api/v1/charges";
      stripe.postForObject(url, order.fields(), String.class); // expect: SuspectedDoublePayment
    }

    @Retry
    void throughAProxy(Order order) {
      String url = host + "/stripe/api/v1/charges";
      stripe.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
    }
  }
}
