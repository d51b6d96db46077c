package references;

import java.math.BigDecimal;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.service.annotation.PostExchange;
import shop.Ids;
import shop.Ledger;
import shop.Order;

/** A request that looks like a payment to an unknown provider is only ever suspected. */
class InferredPayments {
  record Movement(String account, BigDecimal amount) {}

  record NumberedMovement(String transactionId, BigDecimal amount) {}

  record Reversal(String orderId, String refundNo, BigDecimal amount) {}

  interface Bank {
    @PostExchange("/accounts/withdraw")
    void withdraw(@RequestBody Movement movement);

    @PostExchange("/accounts/debit")
    void debit(@RequestBody NumberedMovement movement);

    @PostExchange("/refunds")
    void refund(@RequestBody Reversal reversal);

    @PostExchange("/transfers/quote")
    void quote(@RequestBody Movement movement);
  }

  private Bank bank;
  private RestTemplate rest;
  private Ledger ledger;

  private static BigDecimal amountOf(Order order) {
    return BigDecimal.valueOf(order.cents(), 2);
  }

  @Retry
  void noReference(Order order) {
    var movement = new Movement(order.customer(), amountOf(order));
    bank.withdraw(movement); // expect: SuspectedDoublePayment
  }

  void notRepeated(Order order) {
    bank.withdraw(new Movement(order.customer(), amountOf(order)));
  }

  private void debit(Order order, String number) {
    bank.debit(new NumberedMovement(number, amountOf(order)));
  }

  @Scheduled(fixedRate = 1000)
  void freshReference() {
    for (Order order : ledger.due()) {
      debit(order, Ids.next()); // expect: SuspectedDoublePayment
    }
  }

  @Scheduled(fixedRate = 1000)
  void stableReference() {
    ledger.due().forEach(order -> debit(order, order.id()));
  }

  @KafkaListener(topics = "returns")
  void refundWithAFreshNumber(Order order) {
    var reversal = new Reversal(order.id(), Ids.next(), amountOf(order));
    bank.refund(reversal); // expect: SuspectedDoublePayment
  }

  @KafkaListener(topics = "returns")
  void refundWithItsOwnNumber(Order order, String returnId) {
    bank.refund(new Reversal(order.id(), returnId, amountOf(order)));
  }

  @Retry
  void onlyAsks(Order order) {
    bank.quote(new Movement(order.customer(), amountOf(order)));
  }

  @Retry
  void plainClient(Order order) {
    var body = Map.of("iban", order.customer(), "amount", order.cents());
    String url = "https://bank.example/payouts";
    rest.postForObject(url, body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void noAmount(Order order) {
    var body = Map.of("domain", order.customer());
    rest.postForObject("https://registrar.example/transfer", body, String.class);
  }

  private String rpcUrl;

  private void callTheOneUrl(Map<String, Object> call) {
    rest.postForObject(rpcUrl, call, String.class);
  }

  @Retry
  void chargeNamedInTheBody(Order order) {
    Map<String, Object> call = Map.of("method", "Charge", "amount", order.cents());
    callTheOneUrl(call); // expect: SuspectedDoublePayment
  }

  @Retry
  void chargeOnlyQuotedInTheBody(Order order) {
    callTheOneUrl(Map.of("method", "Quote", "amount", order.cents()));
  }

  @Retry
  void freshGuardBesideAStableNumber(Order order) {
    var body = Map.of("tran_id", order.id(), "distinct_key", Ids.next(), "amount", order.cents());
    String url = "https://bank.example/transfer";
    rest.postForObject(url, body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void stableGuardBesideAFreshNumber(Order order) {
    var body = Map.of("tran_id", Ids.next(), "distinct_key", order.id(), "amount", order.cents());
    rest.postForObject("https://bank.example/transfer", body, String.class);
  }

  static class Details {
    String messageId;
    long amount;
  }

  static class Envelope {
    String method;
    Details data;
  }

  static class DetailsDraft {
    final Details details = new Details();

    DetailsDraft(String messageId, long amount) {
      details.messageId = messageId;
      details.amount = amount;
    }
  }

  private static Envelope wrap(String messageId, Order order) {
    Envelope envelope = new Envelope();
    envelope.method = "Charge";
    envelope.data = new DetailsDraft(messageId, order.cents()).details;
    return envelope;
  }

  private void sendEnvelope(Envelope envelope) {
    rest.postForObject(rpcUrl, envelope, String.class);
  }

  @Retry
  void chargeWithItsAmountSetByAConstructor(Order order) {
    sendEnvelope(wrap(Ids.next(), order)); // expect: SuspectedDoublePayment
  }

  @Retry
  void chargeWithAStableMessageId(Order order) {
    sendEnvelope(wrap(order.id(), order));
  }
}
