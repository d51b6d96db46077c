package events;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Where no SDK parses an event, all of the request that holds its signature is the event. */
class EventsOfOwnClasses {
  private static final String ADD = "update purse set cents = cents + ? where owner = ?";

  record Charged(String customer, long amount) {}

  private String secret;
  private JdbcTemplate jdbc;

  @PostMapping("/flutterwave")
  void webhook(@RequestBody Charged paid, HttpServletRequest request) {
    if (secret.equals(request.getHeader("verif-hash"))) {
      jdbc.update(ADD, paid.amount(), paid.customer()); // expect: RepeatedCredit
    }
  }

  @PostMapping("/staff")
  void endpoint(@RequestBody Charged paid, HttpServletRequest request) {
    if (secret.equals(request.getHeader("X-Api-Key"))) {
      jdbc.update(ADD, paid.amount(), paid.customer());
    }
  }
}
