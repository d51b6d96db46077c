package sdks;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.service.checkout.PaymentsApi;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;

/** Adyen sends no key unless its options hold one. */
class Adyen {
  private PaymentsApi api;

  @Retry
  void fresh(PaymentRequest request) throws Exception {
    api.payments(
        request, new RequestOptions().idempotencyKey(Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(PaymentRequest request) throws Exception {
    RequestOptions options = new RequestOptions();
    options.setIdempotencyKey(request.getReference());
    api.payments(request, options);
  }

  @Retry
  void keyless(PaymentRequest request) throws Exception {
    api.payments(request); // expect: MissingIdempotencyKey
  }

  @Retry
  void onlyStoresTheCard() throws Exception {
    api.payments(new PaymentRequest().amount(new Amount().value(0L)));
  }
}
