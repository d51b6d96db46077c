package dev.idemlint.samples.spring.credit;

import com.stripe.exception.SignatureVerificationException;
import com.stripe.model.Charge;
import com.stripe.model.Event;
import com.stripe.net.Webhook;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Stores the charge's id, under a primary key, in the transaction that adds its amount. */
@RestController
public class FixedWebhook {
  private final JdbcTemplate jdbc;
  private final String secret;

  public FixedWebhook(JdbcTemplate jdbc, @Value("${stripe.webhook-secret}") String secret) {
    this.jdbc = jdbc;
    this.secret = secret;
  }

  @PostMapping("/stripe")
  @Transactional
  public void receive(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature)
      throws SignatureVerificationException {
    Event event = Webhook.constructEvent(body, signature, secret);
    if (!event.getType().equals("charge.succeeded")) {
      return;
    }
    Charge charge = (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
    try {
      jdbc.update("INSERT INTO credits (charge_id) VALUES (?)", charge.getId());
    } catch (DuplicateKeyException alreadyCredited) {
      return;
    }
    jdbc.update(
        "UPDATE wallets SET cents = cents + ? WHERE customer = ?",
        charge.getAmount(),
        charge.getCustomer());
  }
}
