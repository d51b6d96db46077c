package references;

import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** Where a word stands, and what stands beside it, decides whether a path pays. */
class PathWords {
  private static final String API = "https://bank.example";

  private RestTemplate rest;

  private void post(String path, Order order) {
    rest.postForObject(API + path, Map.of("amount", order.cents()), String.class);
  }

  @Retry
  void actionOnAnItemOfTheHistory(Order order) {
    post("/history/" + order.id() + "/refund", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void addsToTheHistory(Order order) {
    post("/history/refund", order);
  }

  @Retry
  void keepsBooks(Order order) {
    post("/ledger/" + order.id() + "/debit", order);
    post("/accounting/payment-entries", order);
  }

  @Retry
  void fundsAnAccount(Order order) {
    post("/savings/fund", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void inOtherWords(Order order) {
    post("/wallet/deduct", order); // expect: SuspectedDoublePayment
    post("/transferencias", order); // expect: SuspectedDoublePayment
    post("/transferencias/simular", order);
  }

  @Retry
  void paysByAScannedCode(Order order) {
    post("/qr/pay", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void onlyPreparesAPayment(Order order) {
    post("/payment/qr", order);
    post("/generate-payment-reference", order);
    post("/billing/remove-key", order);
  }
}
