import com.acme.bank.Acme;
import com.acme.bank.BankClient;
import com.acme.bank.ChargeCardRequest;
import com.acme.bank.JournalEntry;
import com.acme.bank.Order;
import com.acme.bank.PayoutOrder;
import com.acme.bank.StatementRequest;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.service.annotation.PostExchange;

/** Clients whose code is not in sight, and that no entry describes. */
class UnknownSdks {
  record Movement(long amount, String idempotencyKey) {}

  interface Wallets {
    @PostExchange("/cashout")
    void cashOut(Movement movement);

    @PostExchange("/top-up")
    void topUp(Movement movement);
  }

  BankClient bank;
  Wallets wallets;

  @Retry
  void oneMethodForAll(long cents) {
    ChargeCardRequest request = new ChargeCardRequest();
    request.setAmount(cents);
    bank.sendRequest(request); // expect: SuspectedDoublePayment
  }

  @Retry
  void oneMethodThatOnlyAsks(long cents) {
    StatementRequest request = new StatementRequest();
    request.setAmount(cents);
    bank.sendRequest(request);
  }

  @Retry
  void groupOfOperations(long cents) {
    bank.payouts().create(Order.builder().amount(cents).build()); // expect: SuspectedDoublePayment
  }

  @Retry
  void groupThatIsOnlyListed(long cents) {
    bank.payouts().list(Map.of("amount", cents));
  }

  @Retry
  void onlyWrittenDown(long cents) {
    ChargeCardRequest request = new ChargeCardRequest();
    request.setAmount(cents);
    bank.payouts();
    bank.execute(new JournalEntry(request));
  }

  @PostMapping("/out")
  void payoutUnderAKeyOfThisRequest(long cents) {
    wallets.cashOut(new Movement(cents, UUID.randomUUID().toString())); // expect: UnguardedPayment
  }

  @PostMapping("/in")
  void mayNeedThePayer(long cents) {
    wallets.topUp(new Movement(cents, UUID.randomUUID().toString()));
  }

  @Retry
  void groupOfAClientWithAnyName(Acme acme, long cents) {
    PayoutOrder order = PayoutOrder.builder().amount(cents).build();
    acme.payouts().create(order); // expect: SuspectedDoublePayment
  }

  @Retry
  void listOfAnObjectWithAnyName(Acme acme, long cents) {
    acme.payouts().add(PayoutOrder.builder().amount(cents).build());
  }
}
