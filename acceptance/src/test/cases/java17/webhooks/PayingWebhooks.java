package webhooks;

import com.stripe.exception.SignatureVerificationException;
import com.stripe.exception.StripeException;
import com.stripe.model.Event;
import com.stripe.model.Invoice;
import com.stripe.net.Webhook;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A provider delivers its events at least once, so their handler is a listener. */
@RestController
class PayingWebhooks {
  @Component
  static class Verifier {
    private String secret;

    Event read(String body, String signature) throws SignatureVerificationException {
      return Webhook.constructEvent(body, signature, secret);
    }
  }

  private Verifier verifier;
  private JdbcTemplate jdbc;

  private static Order orderOf(Event event) {
    Invoice invoice = (Invoice) event.getDataObjectDeserializer().getObject().orElseThrow();
    return new Order(invoice.getId(), invoice.getAmountPaid(), invoice.getCustomer(), false);
  }

  @PostMapping("/hooks/a")
  void freshKey(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature)
      throws StripeException {
    Order order = orderOf(verifier.read(body, signature));
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @PostMapping("/hooks/b")
  void keyOfTheEvent(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature)
      throws StripeException {
    Event event = verifier.read(body, signature);
    Till.charge(orderOf(event), "fee-" + event.getId());
  }

  @PostMapping("/hooks/c")
  void claimed(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature)
      throws StripeException {
    Event event = verifier.read(body, signature);
    if (jdbc.update("insert into seen(id) values (?) on conflict do nothing", event.getId()) > 0) {
      Till.withoutKey(orderOf(event));
    }
  }

  @Path("/hooks/d")
  static class Resource {
    @POST
    public void keyless(String body, @HeaderParam("Stripe-Signature") String signature)
        throws StripeException {
      Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
      switch (event.getType()) {
        case "invoice.paid" -> Till.withoutKey(orderOf(event)); // expect: MissingIdempotencyKey
        default -> {}
      }
    }
  }
}
