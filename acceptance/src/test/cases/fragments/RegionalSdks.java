import cl.transbank.webpay.webpayplus.WebpayPlus;
import co.omise.Client;
import co.omise.models.Charge;
import com.alipay.easysdk.factory.Factory;
import com.alipay.v3.api.AlipayTradeApi;
import com.alipay.v3.model.AlipayTradeRefundModel;
import com.mangopay.MangoPayApi;
import com.pingplusplus.model.Transfer;
import io.portone.sdk.server.payment.PaymentClient;
import java.util.Map;
import java.util.UUID;
import kr.co.bootpay.Bootpay;
import kr.co.bootpay.model.request.SubscribePayload;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.bind.annotation.PostMapping;

/** SDKs whose calls do not say by their words that they pay. */
class RegionalSdks {
  private Bootpay bootpay;
  private MangoPayApi mangopay;
  private Client omise;
  private PaymentClient portOne;
  private WebpayPlus.Transaction transbank;

  private static String fresh() {
    return UUID.randomUUID().toString();
  }

  private void renew(String orderId) throws Exception {
    SubscribePayload payload = new SubscribePayload();
    payload.orderId = orderId;
    bootpay.requestSubscribe(payload);
  }

  private void reserve(String orderId) throws Exception {
    SubscribePayload payload = new SubscribePayload();
    payload.orderId = orderId;
    bootpay.reserveSubscribe(payload);
  }

  @Retry
  void forLater(String id) throws Exception {
    reserve(fresh()); // expect: SuspectedDoublePayment
    reserve(id);
  }

  private void refund(String number) throws Exception {
    AlipayTradeRefundModel model = new AlipayTradeRefundModel();
    model.setOutRequestNo(number);
    new AlipayTradeApi().refund(model);
  }

  @Retry
  void byAReference(String id, int cents) throws Exception {
    renew(fresh()); // expect: SuspectedDoublePayment
    renew(id);
    refund(fresh()); // expect: UnstableKeyInRetry
    refund(id);
    Transfer.create(Map.of("amount", cents, "order_no", fresh())); // expect: SuspectedDoublePayment
    Transfer.create(Map.of("amount", cents, "order_no", id));
  }

  @Retry
  void byAnArgument(String id, com.mangopay.entities.Transfer transfer) throws Exception {
    Factory.Payment.FaceToFace().pay("tea", fresh(), "1.00", "code"); // expect: UnstableKeyInRetry
    Factory.Payment.FaceToFace().pay("tea", id, "1.00", "code");
    mangopay.getTransferApi().create(fresh(), transfer); // expect: SuspectedDoublePayment
    mangopay.getTransferApi().create(id, transfer);
  }

  @PostMapping("/cancel")
  void cancelsAPart(String id, long amount, String reason) {
    portOne.cancelPayment(id, amount, null, null, reason); // expect: UnguardedPayment
  }

  @PostMapping("/cancel/all")
  void cancelsAll(String id, String reason) {
    portOne.cancelPayment(id, null, null, null, reason);
  }

  @Retry
  void withNoReference(String token, long cents) throws Exception {
    var charge = new Charge.CreateRequestBuilder().amount(cents).customer(token).build();
    omise.sendRequest(charge); // expect: SuspectedDoublePayment
    transbank.refund(token, cents); // expect: SuspectedDoublePayment
    transbank.commit(token);
  }
}
