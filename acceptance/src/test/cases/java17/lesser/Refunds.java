package lesser;

import com.stripe.exception.StripeException;
import com.stripe.model.Refund;
import com.stripe.param.RefundCreateParams;
import java.io.UnsupportedEncodingException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.web.client.RestClient;
import shop.Order;
import shop.Till;

/** The provider refuses a second full refund, and makes a second partial one. */
class Refunds {
  private static Refund refund(String charge, Consumer<RefundCreateParams.Builder> details)
      throws StripeException {
    var params = RefundCreateParams.builder().setCharge(charge);
    details.accept(params);
    return Refund.create(params.build());
  }

  @RabbitListener(queues = "returns")
  void full(Order order) throws StripeException {
    refund(order.id(), params -> params.setCurrency("eur")); // expect: DuplicateRequest
  }

  @RabbitListener(queues = "returns")
  void partial(Order order) throws StripeException {
    refund(order.id(), params -> params.setAmount(order.cents())); // expect: MissingIdempotencyKey
  }

  @Retry
  void fullAsAMap(Order order) throws StripeException {
    Refund.create(Map.<String, Object>of("charge", order.id())); // expect: DuplicateRequest
  }

  @Retry
  void partialAsAMap(Order order) throws StripeException {
    Map<String, Object> params = new HashMap<>();
    params.put("charge", order.id());
    params.put("amount", order.cents());
    Refund.create(params); // expect: MissingIdempotencyKey
  }

  @Retry
  void fullWithAKey(Order order) throws StripeException {
    Refund.create(Map.<String, Object>of("charge", order.id()), Till.keyed("back-" + order.id()));
  }

  void fullAndNotRepeated(Order order) throws StripeException {
    Refund.create(Map.<String, Object>of("charge", order.id()));
  }

  @Retry
  void fullWithAVariableInItsPath(RestClient toss, String paymentKey) {
    String url = "https://api.tosspayments.com/v1/payments/{key}/cancel";
    var request = toss.post().uri(url, paymentKey);
    request.body(Map.of("cancelReason", "returned")).retrieve(); // expect: DuplicateRequest
  }

  private static String urlOf(String format, String id) throws UnsupportedEncodingException {
    return String.format(format, URLEncoder.encode(id, "UTF-8").replace("+", "/"));
  }

  @Retry
  void fullWithAnEncodedPath(RestClient toss, String id) throws UnsupportedEncodingException {
    var request = toss.post().uri(urlOf("https://api.tosspayments.com/v1/payments/%s/cancel", id));
    request.body(Map.of("cancelReason", "returned")).retrieve(); // expect: DuplicateRequest
  }
}
