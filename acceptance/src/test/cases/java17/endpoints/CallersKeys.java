package endpoints;

import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An endpoint that takes a key promises that a second request with it is harmless. */
@RestController
class CallersKeys {
  private static final Logger LOG = LoggerFactory.getLogger(CallersKeys.class);

  record Command(Order order, String token) {}

  interface Checkout {
    void run(Command command);
  }

  @Service
  static class Forgetful implements Checkout {
    @Override
    public void run(Command command) {
      LOG.info("checkout {}", command.token());
      Till.charge(command.order(), Ids.next());
    }
  }

  @Service
  static class Faithful {
    void run(Command command) {
      LOG.info("checkout {}", command.token());
      Till.charge(command.order(), "checkout-" + command.token());
    }
  }

  private Checkout forgetful;
  private Faithful faithful;
  private JdbcTemplate jdbc;

  @PostMapping("/a")
  void lostInAService(
      @RequestHeader("Idempotency-Key") String token, // expect: IgnoredIdempotencyKey
      @RequestBody Order order) {
    forgetful.run(new Command(order, token));
  }

  @PostMapping("/b")
  void handedOn(@RequestHeader("Idempotency-Key") String token, @RequestBody Order order) {
    faithful.run(new Command(order, token));
  }

  @PostMapping("/c")
  void neverRead(
      @RequestHeader(name = "x-idempotency-key") String token, // expect: IgnoredIdempotencyKey
      @RequestBody Order order) {
    Till.withoutKey(order);
  }

  @PostMapping("/d")
  void usedAsAClaim(@RequestHeader("Idempotency-Key") String token, @RequestBody Order order) {
    if (jdbc.update("insert into request(id) values (?) on conflict do nothing", token) == 1) {
      Till.withoutKey(order);
    }
  }

  @PostMapping("/e")
  void optional(
      @RequestHeader(name = "Idempotency-Key", required = false) String token,
      @RequestBody Order order) {
    Till.charge(order, token != null ? token : Ids.next());
  }

  @PostMapping("/f")
  void keyedByTheOrderInstead(
      @RequestHeader("Idempotency-Key") String token, @RequestBody Order order) {
    Till.charge(order, "pay-" + order.id());
  }

  @PostMapping("/g")
  void paysNothing(@RequestHeader("Idempotency-Key") String token, @RequestBody Order order) {
    LOG.info("quote for {}", order.id());
  }

  @Path("/h")
  static class Resource {
    @POST
    public void logged(
        @HeaderParam("Idempotency-Key") String token, // expect: IgnoredIdempotencyKey
        Order order) {
      LOG.debug("request " + token);
      Till.charge(order, Ids.next());
    }
  }
}
