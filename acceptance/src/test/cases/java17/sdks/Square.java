package sdks;

import com.squareup.square.PaymentsClient;
import com.squareup.square.api.RefundsApi;
import com.squareup.square.models.Money;
import com.squareup.square.models.RefundPaymentRequest;
import com.squareup.square.types.CreatePaymentRequest;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;

/** Square takes its key in the body: from a staged builder, or once from a constructor. */
class Square {
  @Retry
  void fresh(Order order, PaymentsClient client) {
    var request = CreatePaymentRequest.builder().sourceId(order.customer());
    var keyed = request.idempotencyKey(Ids.next()); // expect: UnstableKeyInRetry
    client.create(keyed.build());
  }

  @Retry
  void stable(Order order, PaymentsClient client) {
    client.create(
        CreatePaymentRequest.builder()
            .sourceId(order.customer())
            .idempotencyKey(order.id())
            .note(order.customer())
            .build());
  }

  @Retry
  void stableWithAFreshNote(Order order, PaymentsClient client) {
    var request = CreatePaymentRequest.builder().sourceId(order.customer());
    String note = Ids.next(); // expect: RequestChangesUnderKey
    client.create(request.idempotencyKey(order.id()).note(note).build());
  }

  @Retry
  void olderSdk(Money amount, RefundsApi api) throws Exception {
    var request =
        new RefundPaymentRequest.Builder(Ids.next(), amount); // expect: UnstableKeyInRetry
    api.refundPayment(request.build());
  }
}
