package references;

import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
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
  void actionThatItsCollectionIsNamedAfter(Order order) {
    post("/refund-record/refund", order); // expect: SuspectedDoublePayment
    post("/refund-record/add", order);
  }

  @Retry
  void makesACodeForThePayer(Order order) {
    post("/pay/native", order);
    post("/pay/native/refund", order); // expect: SuspectedDoublePayment
  }

  enum Status {
    PENDING,
    FAILED
  }

  record Movement(long amount, Status status) {}

  @Retry
  void recordsAnOutcome(Order order) {
    rest.postForObject(API + "/charge", new Movement(order.cents(), Status.FAILED), String.class);
    rest.postForObject(API + "/charge", Map.of("amount", 5, "status", "COMPLETED"), String.class);
  }

  @Retry
  void hasNoOutcomeYet(Order order) {
    Movement body = new Movement(order.cents(), Status.PENDING);
    rest.postForObject(API + "/charge", body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void abbreviatedAmount(Order order) {
    var body = Map.of("txnAmnt", order.cents());
    rest.postForObject(API + "/debit", body, String.class); // expect: SuspectedDoublePayment
    rest.postForObject(API + "/debit", Map.of("txnCnt", order.cents()), String.class);
  }

  @Retry
  void amountInOneWord(Order order) {
    var body = Map.of("totalfee", order.cents());
    rest.postForObject(API + "/debit", body, String.class); // expect: SuspectedDoublePayment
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

  @Retry
  void wordsThatAreWrittenAsTwo(Order order) {
    post("/pay/wxPreCreate", order);
    post("/open/jsPay", order);
    post("/open/codePay", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void keepsTheBooksOfAWithdrawal(Order order) {
    post("/withdrawals/deleteWithdrawal", order);
    post("/withdrawals/" + order.id() + "/done", order);
    post("/withdrawals/" + order.id() + "/execute", order); // expect: SuspectedDoublePayment
  }

  @Retry
  void putsUnderItsOwnId(String refundId, long cents) {
    rest.put(API + "/refunds/{refundId}", Map.of("amount", cents), refundId);
  }

  @Retry
  void putsUnderANewId(long cents) {
    String url = API + "/refunds/{refundId}";
    rest.put(url, Map.of("amount", cents), Ids.next()); // expect: SuspectedDoublePayment
  }

  @Retry
  void putsToAnAccount(String userId, long cents) {
    rest.put(API + "/debit/" + userId, Map.of("amount", cents)); // expect: SuspectedDoublePayment
  }
}
