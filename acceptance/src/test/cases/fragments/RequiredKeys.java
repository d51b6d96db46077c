package required;

import com.braintreegateway.BraintreeGateway;
import com.braintreegateway.TransactionRequest;
import com.squareup.square.SquareClient;
import com.squareup.square.models.Money;
import com.squareup.square.models.RefundPaymentRequest;
import java.util.UUID;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.PostMapping;

/** Square takes no request without a key, and Braintree takes no nonce twice. */
class RequiredKeys {
  private SquareClient square;
  private BraintreeGateway braintree;

  @PostMapping("/fresh")
  void aKeyForEachClick(Money part) throws Exception {
    var request = new RefundPaymentRequest.Builder(UUID.randomUUID().toString(), part).build();
    square.getRefundsApi().refundPayment(request); // expect: UnguardedPayment
  }

  @Scheduled(fixedRate = 1000)
  void aKeyOutOfSight(RefundPaymentRequest request) throws Exception {
    square.getRefundsApi().refundPayment(request);
  }

  @Scheduled(fixedRate = 1000)
  void byNonce(String nonce) {
    braintree.transaction().sale(new TransactionRequest().paymentMethodNonce(nonce));
  }

  @Scheduled(fixedRate = 1000)
  void byStoredCard(String token) {
    TransactionRequest request = new TransactionRequest().paymentMethodToken(token);
    braintree.transaction().sale(request); // expect: MissingIdempotencyKey
  }
}
