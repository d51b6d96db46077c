package references;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.binarywang.wxpay.bean.request.WxPayRefundRequest;
import com.github.binarywang.wxpay.service.WxPayService;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpMethod;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.util.UriComponentsBuilder;
import shop.Ids;

/** A URL or a body says the same after it has gone through a helper. */
@RestController
class HandedOn {
  private static final String HOST = "https://api.paystack.co";

  record Transfer(long amount, String reference) {}

  private RestTemplate rest;
  private WxPayService wechat;
  private String payoutUrl;
  private String notifyUrl;

  private void send(URI uri, HttpMethod verb, Object body) {
    rest.exchange(uri, verb, new HttpEntity<>(body), String.class);
  }

  private static URI uri(String path) {
    return UriComponentsBuilder.fromUriString(HOST).path(path).build().toUri();
  }

  @Retry
  void aBuiltUrl(long cents, String id) {
    Transfer fresh = new Transfer(cents, Ids.next()); // expect: UnstableKeyInRetry
    send(uri("/transfer"), HttpMethod.POST, fresh);
    send(uri("/transfer"), HttpMethod.POST, new Transfer(cents, id));
  }

  private static String json(Object body) throws Exception {
    return new ObjectMapper().writeValueAsString(body);
  }

  void aBodyThatVaries(long cents) throws Exception {
    String body = json(new Transfer(cents, "payout-1"));
    rest.postForObject(HOST + "/transfer", body, String.class); // expect: SharedIdempotencyKey
  }

  void aBodyThatIsConstant() throws Exception {
    rest.postForObject(HOST + "/transfer", json(new Transfer(100, "payout-1")), String.class);
  }

  @Retry
  void refund(long cents) {
    Map<String, Object> body = Map.of("amount", cents);
    rest.postForObject(payoutUrl, body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void refund(int cents) {
    rest.postForObject(notifyUrl, Map.of("amount", cents), String.class);
  }

  private void refund(int part, int total) throws Exception {
    WxPayRefundRequest request = new WxPayRefundRequest();
    request.setOutRefundNo(Ids.next());
    request.setRefundFee(part);
    request.setTotalFee(total);
    wechat.refund(request);
  }

  @PostMapping("/part")
  void aPart(int part, int total) throws Exception {
    refund(part, total); // expect: UnguardedPayment
  }

  @PostMapping("/total")
  void theTotal(int total) throws Exception {
    refund(total, total);
  }

  record Payout(long amount, String account) {}

  interface Payouts {
    List<Payout> due();
  }

  private Payouts payouts;

  private void payOut(Payout payout) {
    rest.postForObject("/payouts", payout, String.class);
  }

  @Scheduled(fixedDelay = 1000)
  void anItemAsTheWholeBody() {
    for (Payout payout : payouts.due()) {
      payOut(payout); // expect: SuspectedDoublePayment
    }
  }
}
