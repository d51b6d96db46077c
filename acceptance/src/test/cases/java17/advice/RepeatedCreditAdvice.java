package advice;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Event;
import com.stripe.net.Webhook;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** A webhook that credits each delivery, and what to do about it. */
class RepeatedCreditAdvice {
  private static final String ADD = "update wallet set cents = cents + ? where owner = ?";
  private static final String NOTE = "insert into seen(id) values (?) on conflict do nothing";

  @RestController
  public static class Fault {
    private JdbcTemplate jdbc;

    @PostMapping("/stripe")
    public void receive(String body, String signature) throws StripeException {
      Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
      Charge paid = (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
      jdbc.update(ADD, paid.getAmount(), paid.getCustomer()); // expect: RepeatedCredit
    }
  }

  /** Help: "Insert the event's id under a unique constraint in the same transaction" */
  @RestController
  public static class Followed {
    private JdbcTemplate jdbc;

    @PostMapping("/stripe")
    @Transactional
    public void receive(String body, String signature) throws StripeException {
      Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
      Charge paid = (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
      if (jdbc.update(NOTE, event.getId()) == 1) {
        jdbc.update(ADD, paid.getAmount(), paid.getCustomer());
      }
    }
  }

  @RestController
  public static class TemptedByATransaction {
    private JdbcTemplate jdbc;

    @PostMapping("/stripe")
    @Transactional
    public void receive(String body, String signature) throws StripeException {
      Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
      Charge paid = (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
      jdbc.update(ADD, paid.getAmount(), paid.getCustomer()); // expect: RepeatedCredit
    }
  }

  @RestController
  public static class TemptedByASet {
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private JdbcTemplate jdbc;

    @PostMapping("/stripe")
    public void receive(String body, String signature) throws StripeException {
      Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
      Charge paid = (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
      if (seen.add(event.getId())) {
        jdbc.update(ADD, paid.getAmount(), paid.getCustomer()); // expect: RepeatedCredit
      }
    }
  }
}
