package triggers;

import java.util.List;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.util.StringUtils;
import shop.Order;
import shop.Till;

/** A test of a value's class, or one that was made before, can rule a payment out. */
class RepeatedTests {
  interface Request {
    Order order();
  }

  record Purchase(Order order) implements Request {}

  record Gift(Order order) implements Request {}

  static class Bill {
    Order order;
    String voucher;
    long cents;

    boolean isFree() {
      return cents == 0;
    }
  }

  private void fulfil(Request request) {
    if (request instanceof Purchase) {
      Till.withoutKey(request.order());
    }
  }

  @KafkaListener(topics = "requests")
  void ofAnotherClass(Request request) {
    if (request instanceof Gift) {
      fulfil(request);
    }
  }

  @KafkaListener(topics = "requests")
  void notOfThatClass(List<Request> requests) {
    for (Request request : requests) {
      if (!(request instanceof Purchase)) {
        fulfil(request);
      }
    }
  }

  @KafkaListener(topics = "requests")
  void notOfAnotherClass(Request request) {
    if (!(request instanceof Gift)) {
      fulfil(request); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "gifts")
  void declaredAsAnother(Gift gift) {
    fulfil(gift);
  }

  @KafkaListener(topics = "purchases")
  void declaredAsThatClass(Purchase purchase) {
    fulfil(purchase); // expect: MissingIdempotencyKey
  }

  private void fulfilEither(Request request, boolean rush) {
    if (request instanceof Purchase) {
      fulfil(request);
    } else if (rush) {
      Till.withoutKey(request.order());
    }
  }

  @KafkaListener(topics = "gifts")
  void paysOnTheOtherBranch(Gift gift, boolean rush) {
    fulfilEither(gift, rush); // expect: MissingIdempotencyKey
  }

  private void chargeUnlessFree(Bill bill) {
    if (!bill.isFree()) {
      Till.withoutKey(bill.order);
    }
  }

  @KafkaListener(topics = "bills")
  void sameQuestion(Bill bill) {
    if (bill.isFree()) {
      chargeUnlessFree(bill);
    }
  }

  private void chargeUnlessStaff(Bill bill) {
    if (!bill.voucher.startsWith("STAFF")) {
      Till.withoutKey(bill.order);
    }
  }

  @KafkaListener(topics = "bills")
  void sameComputation(Bill bill) {
    if (bill.voucher.startsWith("STAFF")) {
      chargeUnlessStaff(bill);
    }
  }

  @KafkaListener(topics = "bills")
  void otherComputation(Bill bill) {
    if (bill.voucher.startsWith("S")) {
      chargeUnlessStaff(bill); // expect: MissingIdempotencyKey
    }
  }

  private void chargeWithoutVoucher(Bill bill) {
    if (!StringUtils.hasText(bill.voucher)) {
      Till.withoutKey(bill.order);
    }
  }

  @KafkaListener(topics = "bills")
  void sameText(Bill bill) {
    if (StringUtils.hasText(bill.voucher)) {
      chargeWithoutVoucher(bill);
    }
  }

  private void dropVoucher(Bill bill) {
    bill.voucher = "";
  }

  @KafkaListener(topics = "bills")
  void changedInBetween(Bill bill) {
    if (StringUtils.hasText(bill.voucher)) {
      dropVoucher(bill);
      chargeWithoutVoucher(bill); // expect: MissingIdempotencyKey
    }
  }
}
