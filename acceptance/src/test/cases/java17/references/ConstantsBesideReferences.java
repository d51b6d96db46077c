package references;

import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A field that is the same in all requests tells no two payments apart, whatever its name. */
class ConstantsBesideReferences {
  private RestTemplate rest;

  @Scheduled(fixedRate = 1000)
  void fresh(Order order) {
    var body = Map.of("orderId", Ids.next(), "paymentId", "MONTHLY", "amount", order.cents());
    rest.postForObject("http://wallet/debit", body, String.class); // expect: SuspectedDoublePayment
  }

  @Scheduled(fixedRate = 1000)
  void stable(Order order) {
    var body = Map.of("orderId", order.id(), "paymentId", "MONTHLY", "amount", order.cents());
    rest.postForObject("http://wallet/debit", body, String.class);
  }
}
