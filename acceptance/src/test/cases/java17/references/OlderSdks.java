package references;

import com.github.wxpay.sdk.WXPay;
import com.paypal.core.PayPalHttpClient;
import com.paypal.payouts.CreatePayoutRequest;
import com.paypal.payouts.PayoutsPostRequest;
import com.paypal.payouts.SenderBatchHeader;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;

/** WeChat Pay's first SDK takes maps, and PayPal has one of its own for payouts. */
class OlderSdks {
  private WXPay weChat;
  private PayPalHttpClient payPal;

  private void refund(Order order, String number) throws Exception {
    weChat.refund(Map.of("out_trade_no", order.id(), "out_refund_no", number, "refund_fee", "5"));
  }

  private void payOut(String batch) throws Exception {
    var body = new CreatePayoutRequest();
    body.senderBatchHeader(new SenderBatchHeader().senderBatchId(batch));
    payPal.execute(new PayoutsPostRequest().requestBody(body));
  }

  @Retry
  void fresh(Order order) throws Exception {
    refund(order, Ids.next()); // expect: UnstableKeyInRetry
    payOut(Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) throws Exception {
    refund(order, "return-" + order.id());
    payOut(order.id());
  }
}
