package copied;

import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

/** A package with all the classes of WeChat Pay's SDK is a copy of it. */
class CopiedSdks {
  private final WXPay wechat = new WXPay(new WXPayConfig());

  @Retry
  void freshNumber(String order, String fee) {
    String number = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    wechat.microPay(Map.of("out_trade_no", number, "total_fee", fee));
  }

  @Retry
  void stableNumber(String order, String fee) {
    wechat.microPay(Map.of("out_trade_no", order, "total_fee", fee));
  }

  /** One class of Razorpay's names is no copy of its SDK. */
  @Retry
  void aNamesake(String fee) {
    new RazorpayClient().payments.refund(Map.of("amount", fee));
  }
}

class WXPay {
  WXPay(WXPayConfig config) {}

  Map<String, String> microPay(Map<String, String> data) {
    return WXPayUtil.request(WXPayConstants.MICROPAY, data);
  }
}

class WXPayConfig {}

class WXPayConstants {
  static final String MICROPAY = "micropay";
}

class WXPayUtil {
  static native Map<String, String> request(String operation, Map<String, String> data);
}

class RazorpayClient {
  final PaymentClient payments = new PaymentClient();
}

class PaymentClient {
  void refund(Map<String, String> data) {}
}
