package sdks;

import com.paypal.api.payments.Payment;
import com.paypal.base.rest.APIContext;
import com.paypal.sdk.PaypalServerSdkClient;
import com.paypal.sdk.models.CaptureOrderInput;
import com.paypal.sdk.models.RefundCapturedPaymentInput;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;

/** PayPal's request id is its key. */
class PayPal {
  private PaypalServerSdkClient client;

  @Retry
  void fresh(Order order) throws Exception {
    var input = new CaptureOrderInput.Builder().id(order.id());
    input.paypalRequestId(Ids.next()); // expect: UnstableKeyInRetry
    client.getOrdersController().captureOrder(input.build());
  }

  @Retry
  void stable(Order order) throws Exception {
    client
        .getPaymentsController()
        .refundCapturedPayment(
            new RefundCapturedPaymentInput.Builder()
                .captureId(order.id())
                .paypalRequestId("refund-" + order.id())
                .build());
  }

  @Retry
  void keyless(Order order) throws Exception {
    var input = new RefundCapturedPaymentInput.Builder().captureId(order.id()).build();
    client.getPaymentsController().refundCapturedPayment(input); // expect: DuplicateRequest
  }

  @Retry
  void retiredSdk(Payment payment, APIContext context) throws Exception {
    context.setRequestId(Ids.next()); // expect: UnstableKeyInRetry
    payment.create(context);
  }
}
