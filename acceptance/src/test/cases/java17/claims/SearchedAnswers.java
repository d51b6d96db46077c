package claims;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Refund;
import java.util.Map;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** What the provider says counts as a look-up if it can tell of the payment, however it is read. */
class SearchedAnswers {
  private static final String IAMPORT = "https://api.iamport.kr/subscribe";

  private RestTemplate rest;

  @KafkaListener(topics = "orders")
  void searchesTheCharges(Order order) throws StripeException {
    for (Charge charge :
        Charge.list(Map.<String, Object>of("customer", order.customer())).getData()) {
      if (order.id().equals(charge.getDescription())) {
        return;
      }
    }
    Charge.create(order.params());
  }

  @KafkaListener(topics = "orders")
  void searchesTheRefunds(Order order) throws StripeException {
    for (Refund refund : Refund.list(Map.<String, Object>of("limit", 3)).getData()) {
      if (order.id().equals(refund.getDescription())) {
        return;
      }
    }
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @KafkaListener(topics = "returns")
  void asksWhatIsRefunded(String id, long cents) throws StripeException {
    if (Charge.retrieve(id).getAmountRefunded() == 0) {
      Refund.create(Map.of("charge", id, "amount", cents));
    }
  }

  @KafkaListener(topics = "returns")
  void asksWhatIsPaid(String id, long cents) throws StripeException {
    if (Charge.retrieve(id).getAmount() > 0) {
      Refund.create(Map.of("charge", id, "amount", cents)); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void registersACard(Order order) {
    String answer =
        rest.postForObject(IAMPORT + "/customers/" + order.customer(), "", String.class);
    if (answer.contains("ok")) {
      String number = Ids.next(); // expect: UnstableKeyInListener
      var body = Map.of("merchant_uid", number, "amount", order.cents());
      rest.postForObject(IAMPORT + "/payments/again", body, String.class);
    }
  }
}
