package dev.idemlint.samples.demonstration;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.retryloop.FaultyCheckout;
import dev.idemlint.samples.retryloop.FixedCheckout;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.Ledger;
import dev.idemlint.samples.stub.StripeStub;
import java.io.IOException;
import java.nio.file.Path;

/** Pays one order with the faulty and with the fixed retry loop, losing the first response. */
public final class Demonstration {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);
  private static final Path SAMPLE = Path.of("samples", "retry-loop");

  private interface Checkout {
    void pay(StripeClient stripe) throws StripeException;
  }

  private Demonstration() {}

  public static void main(String[] args) throws StripeException, IOException, InterruptedException {
    System.out.print(run());
  }

  static String run() throws StripeException, IOException, InterruptedException {
    Ledger faulty = ledgerAfter(stripe -> new FaultyCheckout(stripe).pay(ORDER));
    Ledger fixed = ledgerAfter(stripe -> new FixedCheckout(stripe).pay(ORDER));
    return String.format(
        "A customer pays %s. Stripe makes the charge, its response is lost, and the loop retries.%n%n%s%n$ ./idemlint check %s%n%s",
        LedgerColumn.dollars(ORDER.cents()),
        new LedgerColumn("FaultyCheckout", faulty).beside(new LedgerColumn("FixedCheckout", fixed)),
        SAMPLE,
        Idemlint.report(SAMPLE));
  }

  private static Ledger ledgerAfter(Checkout checkout) throws StripeException {
    try (var stripe = new StripeStub()) {
      stripe.loseNextResponse();
      checkout.pay(stripe.client());
      return stripe.ledger();
    }
  }
}
