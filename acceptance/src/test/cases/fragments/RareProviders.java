import com.alipay.easysdk.factory.Factory;
import com.hyperwallet.clientsdk.Hyperwallet;
import com.hyperwallet.clientsdk.model.HyperwalletPayment;
import com.liqpay.LiqPay;
import com.paypal.api.payments.Authorization;
import com.paypal.api.payments.Capture;
import com.paypal.base.rest.APIContext;
import com.sun.jersey.api.client.Client;
import java.math.BigInteger;
import java.util.Map;
import java.util.UUID;
import org.asynchttpclient.AsyncHttpClient;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import org.web3j.contracts.eip20.generated.ERC20;

/** Providers and clients that few applications use, and steps that carry no amount. */
class RareProviders {
  private static final String STRIPE = "https://api.stripe.com/v1/transfers";

  private Hyperwallet hyperwallet;
  private LiqPay liqpay;
  private Client jersey;
  private AsyncHttpClient async;
  private RestTemplate rest;

  private static String fresh() {
    return UUID.randomUUID().toString();
  }

  private void hyperwallet(String id) {
    hyperwallet.createPayment(new HyperwalletPayment().amount(5.0).clientPaymentId(id));
  }

  private void liqpay(String action, String id) throws Exception {
    liqpay.api("request", Map.of("action", action, "amount", "5", "order_id", id));
  }

  private void bambora(String id) {
    String url = "https://api.na.bambora.com/scripts/process_transaction.asp";
    rest.postForObject(url, "trnAmount=5&trnOrderNumber=" + id, String.class);
  }

  private void jersey(String body, String key) {
    jersey.resource(STRIPE).header("Idempotency-Key", key).post(String.class, body);
  }

  private void async(String body, String key) {
    async.preparePost(STRIPE).setHeader("Idempotency-Key", key).setBody(body).execute();
  }

  private void tBank(String id, String card) {
    String url = "https://securepay.tinkoff.ru/v2/Charge";
    rest.postForObject(url, Map.of("PaymentId", id, "RebillId", card), String.class);
  }

  private void toAPayee(String payee, String id) {
    var body = Map.of("amount", 5, "payeeReference", payee, "transferId", id);
    rest.postForObject("https://bank.example/payouts", body, String.class);
  }

  private void refund(String payment, String id) {
    var body = Map.of("amount", 5, "originalOrderId", payment, "orderId", id);
    rest.postForObject("https://bank.example/refunds", body, String.class);
  }

  @Retry
  void freshEachTime(String body, String account) throws Exception {
    hyperwallet(fresh()); // expect: SuspectedDoublePayment
    liqpay("pay", fresh()); // expect: SuspectedDoublePayment
    bambora(fresh()); // expect: SuspectedDoublePayment
    jersey(body, fresh()); // expect: UnstableKeyInRetry
    async(body, fresh()); // expect: UnstableKeyInRetry
    tBank(fresh(), account); // expect: SuspectedDoublePayment
    toAPayee(account, fresh()); // expect: SuspectedDoublePayment
    refund(account, fresh()); // expect: SuspectedDoublePayment
  }

  @Retry
  void stable(String body, String account, String id) throws Exception {
    hyperwallet(id);
    liqpay("pay", id);
    liqpay("status", fresh());
    bambora(id);
    jersey(body, id + "-first");
    async(body, id + "-second");
    tBank(id, account);
    toAPayee(account, id);
    refund(account, id);
  }

  @Retry
  void subscribes(String customer) {
    String url = "https://api.paystack.co/subscription";
    var body = Map.of("customer", customer, "plan", "gold");
    rest.postForObject(url, body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void agreesOnce(String token) {
    String agreement = "https://api.paypal.com/v1/payments/billing-agreements/" + token;
    rest.postForObject(agreement + "/agreement-execute", null, String.class);
  }

  private void easyRefund(String trade, String id) throws Exception {
    Factory.Payment.Common().optional("out_request_no", id).refund(trade, "5.00");
  }

  @Retry
  void easyRefundUnderANewNumber(String trade) throws Exception {
    easyRefund(trade, fresh()); // expect: UnstableKeyInRetry
  }

  @Retry
  void easyRefundUnderItsOwnNumber(String trade, String id) throws Exception {
    easyRefund(trade, id);
  }

  @Retry
  void tokens(ERC20 token, String to, BigInteger units) throws Exception {
    token.transfer(to, units).send(); // expect: SuspectedDoublePayment
  }

  @Retry
  void tokensThatAreOnlyCounted(ERC20 token, String owner) throws Exception {
    token.balanceOf(owner).send();
  }

  private void capture(String id, boolean last) throws Exception {
    Capture capture = new Capture();
    capture.setIsFinalCapture(last);
    APIContext context = new APIContext("id", "secret", "live");
    Authorization.get(context, id).capture(context, capture);
  }

  @Retry
  void captureThatLeavesTheRestOpen(String id) throws Exception {
    capture(id, false); // expect: SuspectedDoublePayment
  }

  @Retry
  void finalCapture(String id) throws Exception {
    capture(id, true);
  }

  static class KakaoPayForms {
    private RestTemplate rest;
    private String url;

    @Retry
    void amountToCancel(String id, long won) {
      String form = "tid=" + id + "&cancel_amount=" + won;
      rest.postForObject(url, form, String.class); // expect: SuspectedDoublePayment
    }

    @Retry
    void amountOfAnythingElse(String id, long won) {
      rest.postForObject(url, "tid=" + id + "&total_amount=" + won, String.class);
    }
  }
}
