package webhooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Event;
import com.stripe.net.Webhook;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.math.BigDecimal;
import lombok.Getter;
import lombok.Setter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import shop.Order;

/** A webhook that adds to stored state adds again on each delivery, unless something guards it. */
@RestController
class Credits {
  private static final Logger LOG = LoggerFactory.getLogger(Credits.class);
  private static final String ADD = "update purse set cents = cents + ? where owner = ?";

  @Entity
  @Getter
  @Setter
  static class Purse {
    @Id private String owner;
    private long cents;
    private BigDecimal total;
  }

  interface Purses extends JpaRepository<Purse, String> {
    @Modifying
    @Query("update Purse p set p.cents = p.cents + :cents where p.owner = :owner")
    void grow(String owner, long cents);
  }

  interface Bookings {
    boolean isNew(String eventId);
  }

  private Purses purses;
  private JdbcTemplate jdbc;
  private Bookings bookings;
  private long receivedSinceStart;

  private static Charge chargeIn(String body, String signature) throws StripeException {
    Event event = Webhook.constructEvent(body, signature, System.getenv("SECRET"));
    return (Charge) event.getDataObjectDeserializer().getObject().orElseThrow();
  }

  @PostMapping("/credits/a")
  void query(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    LOG.info("crediting {}", charge.getId());
    purses.grow(charge.getCustomer(), charge.getAmount()); // expect: RepeatedCredit
  }

  @PostMapping("/credits/b")
  void sql(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    jdbc.update(ADD, charge.getAmount(), charge.getCustomer()); // expect: RepeatedCredit
  }

  @PostMapping("/credits/c")
  void decimal(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    Purse purse = purses.findById(charge.getCustomer()).orElseThrow();
    BigDecimal amount = BigDecimal.valueOf(charge.getAmount(), 2);
    purse.setTotal(purse.getTotal().add(amount)); // expect: RepeatedCredit
    purses.save(purse);
  }

  @PostMapping("/credits/d")
  @Transactional
  public void idStoredInTheSameTransaction(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    if (jdbc.update("insert into paid(id) values (?) on conflict do nothing", charge.getId()) > 0) {
      purses.grow(charge.getCustomer(), charge.getAmount());
    }
  }

  @PostMapping("/credits/e")
  void unseenCodeGetsTheId(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    if (bookings.isNew(charge.getId())) {
      purses.grow(charge.getCustomer(), charge.getAmount());
    }
  }

  @PostMapping("/credits/f")
  void setAndNotAdded(String body, String signature) throws StripeException {
    Charge charge = chargeIn(body, signature);
    Purse purse = purses.findById(charge.getCustomer()).orElseThrow();
    purse.setCents(charge.getAmount());
    purses.save(purse);
    receivedSinceStart += charge.getAmount();
  }

  @PostMapping("/credits/g")
  void noWebhook(@RequestBody Order order) {
    purses.grow(order.customer(), order.cents());
  }

  @PostMapping("/credits/cast")
  void castByItsClass(String body, String signature) throws StripeException {
    Charge charge = Charge.class.cast(chargeIn(body, signature));
    purses.grow(charge.getCustomer(), charge.getAmount()); // expect: RepeatedCredit
  }

  @PostMapping("/credits/tree")
  void readAsATree(String body, String signature) throws Exception {
    chargeIn(body, signature);
    JsonNode charge = new ObjectMapper().readTree(body).path("data");
    long cents = charge.path("amount").asLong();
    purses.grow(charge.path("customer").asText(), cents); // expect: RepeatedCredit
  }

  @PostMapping("/credits/noted")
  void treeWhoseIdIsStored(String body, String signature) throws Exception {
    chargeIn(body, signature);
    JsonNode charge = new ObjectMapper().readTree(body).path("data");
    bookings.isNew(charge.path("id").asText());
    purses.grow(charge.path("customer").asText(), charge.path("amount").asLong());
  }
}
