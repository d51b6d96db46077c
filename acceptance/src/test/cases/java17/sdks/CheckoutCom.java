package sdks;

import com.checkout.CheckoutApi;
import com.checkout.payments.RefundRequest;
import com.checkout.payments.request.PaymentRequest;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;

/** Checkout.com takes its key as a last argument; a lone string is the payment's id. */
class CheckoutCom {
  private CheckoutApi api;

  @Retry
  void fresh(PaymentRequest request) {
    api.paymentsClient().requestPayment(request, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(PaymentRequest request) {
    api.paymentsClient().requestPayment(request, request.getReference());
  }

  @Retry
  void keyless(PaymentRequest request) {
    api.paymentsClient().requestPayment(request); // expect: MissingIdempotencyKey
  }

  @Retry
  void freshRefund(String payment, RefundRequest refund) {
    api.paymentsClient().refundPayment(payment, refund, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void captureById(String payment) {
    api.paymentsClient().capturePayment(payment);
  }
}
