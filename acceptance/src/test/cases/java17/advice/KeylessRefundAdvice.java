package advice;

import java.util.Map;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.web.client.RestTemplate;

/** A refund that takes no key, at a provider whose payments do. */
class KeylessRefundAdvice {
  private static final String CANCEL = "https://api.iamport.kr/payments/cancel";

  record Return(String payment, String order, long amount, long leftBefore) {}

  public static class Fault {
    @KafkaListener(topics = "returns")
    public void refund(Return it) {
      Map<String, Object> body = Map.of("imp_uid", it.payment(), "amount", it.amount());
      new RestTemplate().postForLocation(CANCEL, body); // expect: MissingIdempotencyKey
    }
  }

  /** Help: "set `checksum` to what your own records had left to refund" */
  public static class Followed {
    @KafkaListener(topics = "returns")
    public void refund(Return it) {
      Map<String, Object> body =
          Map.of("imp_uid", it.payment(), "amount", it.amount(), "checksum", it.leftBefore());
      new RestTemplate().postForLocation(CANCEL, body);
    }
  }

  public static class TemptedByTheOrdersReference {
    @KafkaListener(topics = "returns")
    public void refund(Return it) {
      Map<String, Object> body = Map.of("merchant_uid", it.order(), "amount", it.amount());
      new RestTemplate().postForLocation(CANCEL, body); // expect: MissingIdempotencyKey
    }
  }
}
