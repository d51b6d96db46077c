package references;

import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A provider's reference may be a variable of its path. */
class ReferencesInPaths {
  private static final String PAY = "https://api.portone.io/payments/{id}/billing-key";

  private RestTemplate rest;

  @Retryable
  void fresh(Order order) {
    rest.postForObject(PAY, order, String.class, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retryable
  void stable(Order order) {
    rest.postForObject(PAY, order, String.class, order.id());
  }
}
