package references;

import com.cybersource.ws.client.Client;
import com.egzosn.pay.common.api.PayService;
import com.egzosn.pay.common.bean.RefundOrder;
import com.ijpay.wxpay.WxPayApi;
import com.razorpay.RazorpayClient;
import com.stripe.StripeClient;
import com.stripe.net.ApiResource.RequestMethod;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Properties;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.json.JSONObject;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** Providers differ in what shows the operation, and in where its reference stands. */
class MoreProviders {
  private RestTemplate rest;
  private RazorpayClient razorpay;
  private PayService<?> anyProvider;
  private String server;

  private void disburse(Order order, String header, String externalId) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("X-Reference-Id", header);
    var body = Map.of("amount", order.cents(), "externalId", externalId);
    String url = "https://proxy.momoapi.mtn.com/disbursement/v1_0/transfer";
    rest.postForObject(url, new HttpEntity<>(body, headers), String.class);
  }

  @Retry
  void freshHeader(Order order) {
    disburse(order, Ids.next(), order.id()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableHeader(Order order) {
    disburse(order, order.id(), Ids.next());
  }

  @Retry
  void thatHeaderElsewhere(Order order) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("X-Reference-Id", Ids.next());
    rest.postForObject(server + "/parcels", new HttpEntity<>(order, headers), String.class);
  }

  private void vnpayRefund(Order order, String number) {
    var body = Map.of("vnp_Command", "refund", "vnp_TxnRef", order.id(), "vnp_RequestId", number);
    String url = "https://sandbox.vnpayment.vn/merchant_webapi/api/transaction";
    rest.postForObject(url, body, String.class);
  }

  @Retry
  void refundWithAFreshNumber(Order order) {
    vnpayRefund(order, Ids.next()); // expect: SuspectedDoublePayment
  }

  @Retry
  void refundWithItsOwnNumber(Order order, String returnId) {
    vnpayRefund(order, returnId);
  }

  @Retry
  void onlyThePathShowsTheProvider(String code) {
    String url = server + "/transaction/charge_authorization";
    rest.postForObject(url, Map.of("code", code), String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void aPathThatAnyoneMayHave(String code) {
    rest.postForObject(server + "/v1/transfers", Map.of("code", code), String.class);
  }

  static class PayPalNvp {
    private RestTemplate rest;
    private String server;

    void call(String method, Order order) {
      rest.postForObject(server, "METHOD=" + method + "&AMT=" + order.cents(), String.class);
    }
  }

  private PayPalNvp nvp;

  @Retry
  void oneUrlForAll(Order order) {
    nvp.call("DoReferenceTransaction", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void oneUrlOpensAPage(Order order) {
    nvp.call("SetExpressCheckout", order);
  }

  @Retry
  void anIdBesideTheRequest(String paid, Order order) throws Exception {
    JSONObject body = new JSONObject().put("amount", order.cents());
    razorpay.payments.refund(paid, body); // expect: SuspectedDoublePayment
  }

  @Retry
  void aRequestFromElsewhere(String paid, JSONObject body) throws Exception {
    razorpay.payments.refund(paid, body);
  }

  @Retry
  void aTextBesideAVerb(StripeClient stripe, String form) throws Exception {
    stripe.rawRequest(RequestMethod.POST, "/v1/refunds", form); // expect: MissingIdempotencyKey
  }

  @Retry
  void staticWrapper(Order order) {
    String number = Ids.next(); // expect: UnstableKeyInRetry
    WxPayApi.orderRefund(false, Map.of("out_refund_no", number), "certificate", "password");
  }

  @Retry
  void staticWrapperWithAStableNumber(Order order) {
    WxPayApi.orderRefund(false, Map.of("out_refund_no", order.id()), "certificate", "password");
  }

  @Retry
  void numberByPosition(Order order, BigDecimal part) {
    var refund = new RefundOrder(Ids.next(), "", order.id(), part, part);
    anyProvider.refund(refund); // expect: SuspectedDoublePayment
  }

  @Retry
  void stableNumberByPosition(Order order, String returnId, BigDecimal part) {
    anyProvider.refund(new RefundOrder(returnId, "", order.id(), part, part));
  }

  @Retry
  void serviceSwitchedOn() throws Exception {
    var request = Map.of("ccCaptureService_run", "true", "merchantReferenceCode", Ids.next());
    Client.runTransaction(request, new Properties()); // expect: SuspectedDoublePayment
  }

  @Retry
  void anotherServiceSwitchedOn() throws Exception {
    var request = Map.of("taxService_run", "true", "merchantReferenceCode", Ids.next());
    Client.runTransaction(request, new Properties());
  }
}
