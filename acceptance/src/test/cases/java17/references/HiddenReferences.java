package references;

import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** A reference is missing only from a body that was read to its end. */
class HiddenReferences {
  private static final String REFUND = "https://api.mch.weixin.qq.com/secapi/pay/refund";

  private RestTemplate rest;

  private static Map<String, Object> deep(Object inner) {
    return Map.of("a", Map.of("b", Map.of("c", Map.of("d", Map.of("e", inner)))));
  }

  @Retry
  void deepInTheBody(Order order) {
    Object number = deep(Map.of("out_refund_no", order.id()));
    rest.postForObject(REFUND, Map.of("refund_fee", order.cents(), "more", number), String.class);
  }

  @Retry
  void inNoPartOfTheBody(Order order) {
    Map<String, Object> body = Map.of("refund_fee", order.cents(), "more", Map.of("a", "b"));
    rest.postForObject(REFUND, body, String.class); // expect: MissingIdempotencyKey
  }
}
