package endpoints;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Payout;
import com.stripe.model.Refund;
import com.stripe.param.ChargeCreateParams;
import com.stripe.param.PayoutCreateParams;
import com.stripe.param.RefundCreateParams;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A request that moves money by itself can arrive twice. */
@RestController
class DoubleClicks {
  record Approved(Order order) {}

  interface Wallets {
    void withdraw(Order order) throws StripeException;
  }

  @Service
  static class StripeWallets implements Wallets {
    @Override
    public void withdraw(Order order) throws StripeException {
      var params = PayoutCreateParams.builder().setAmount(order.cents()).setCurrency("eur");
      Payout.create(params.build());
    }
  }

  private Wallets wallets;
  private Ledger ledger;
  private JdbcTemplate jdbc;

  @PostMapping("/withdrawals")
  void throughAnInterface(@RequestBody Order order) throws StripeException {
    wallets.withdraw(order); // expect: UnguardedPayment
  }

  @PutMapping("/withdrawals")
  synchronized void checkedFirst(@RequestBody Order order) throws StripeException {
    if (!ledger.isSettled(order.id())) {
      wallets.withdraw(order); // expect: UnguardedPayment
    }
  }

  @PostMapping("/claimed")
  void claimedFirst(@RequestBody Order order) throws StripeException {
    if (jdbc.update("update wish set sent = true where id = ? and sent = false", order.id()) > 0) {
      wallets.withdraw(order);
    }
  }

  @PostMapping("/fresh")
  void keyOfThisRequest(@RequestBody Order order) {
    String key = Ids.next();
    Till.charge(order, key); // expect: UnguardedPayment
  }

  @PostMapping("/derived")
  void keyOfTheOrder(@RequestBody Order order) {
    Till.charge(order, "pay-" + order.id());
  }

  @PostMapping("/token")
  void singleUseToken(@RequestParam String token, @RequestParam long cents) throws StripeException {
    Charge.create(ChargeCreateParams.builder().setAmount(cents).setSource(token).build());
  }

  @PostMapping("/intent")
  void intentForTheBrowser(@RequestBody Order order) throws StripeException {
    PaymentIntent.create(order.fields());
  }

  @Path("/returns")
  static class Returns {
    @POST
    public void partial(Order order) throws StripeException {
      var params = RefundCreateParams.builder().setCharge(order.id()).setAmount(order.cents());
      Refund.create(params.build()); // expect: UnguardedPayment
    }

    @POST
    @Path("/all")
    public void full(Order order) throws StripeException {
      Refund.create(RefundCreateParams.builder().setCharge(order.id()).build());
    }
  }

  @io.micronaut.http.annotation.Controller
  static class Micronaut {
    @io.micronaut.http.annotation.Post
    void pay(Order order) {
      Till.onRequest(order); // expect: UnguardedPayment
    }
  }

  @Component
  static class InProcess {
    @TransactionalEventListener
    void keyless(Approved event) {
      Till.onRequest(event.order()); // expect: UnguardedPayment
    }

    @TransactionalEventListener
    void keyed(Approved event) {
      Till.charge(event.order(), "approved-" + event.order().id());
    }
  }
}
