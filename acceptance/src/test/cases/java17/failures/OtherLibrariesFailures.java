package failures;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.HttpStatusCodeException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A handler of one library's failures follows a payment only if a call of that library does. */
class OtherLibrariesFailures {
  private static final String CHARGES = "https://api.stripe.com/v1/charges";

  private JdbcTemplate database;
  private RestTemplate rest;
  private ObjectMapper json;
  private Ledger ledger;
  private Settlements settlements;

  static class Settlements {
    private JdbcTemplate database;

    void book(Order order) {
      database.update("update orders set seen = true where id = ?", order.id());
    }

    void booksFirst(Order order, String key) {
      book(order);
      Till.charge(order, key);
    }

    void booksLater(Order order, String key) {
      if (Till.charge(order, key).getPaid()) {
        book(order);
      }
    }

    @Transactional
    public void commitsLater(Order order, String key) {
      book(order);
      Till.charge(order, key);
    }
  }

  void aHelperBooksFirst(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        settlements.booksFirst(order, Ids.next());
        return;
      } catch (CannotAcquireLockException e) {
        ledger.note("locked");
      }
    }
  }

  void aHelperBooksLater(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        settlements.booksLater(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (CannotAcquireLockException e) {
        ledger.note("locked");
      }
    }
  }

  void aHelperCommitsLater(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        settlements.commitsLater(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (CannotAcquireLockException e) {
        ledger.note("locked");
      }
    }
  }

  void paysAnywayIfTheDatabaseIsDown(Order order) {
    try {
      database.update("update orders set seen = true where id = ?", order.id());
      Till.charge(order, order.id());
    } catch (DataAccessException e) {
      Till.charge(order, order.id() + "-unbooked");
    }
  }

  void paysAgainIfTheDatabaseIsDown(Order order) {
    try {
      Till.charge(order, order.id());
      settlements.book(order);
    } catch (DataAccessException e) {
      Till.charge(order, order.id() + "-unbooked"); // expect: ResendAfterUnknownOutcome
    }
  }

  void readsItsOrderFirst() throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(json.readValue(ledger.keyOf("next"), Order.class).params());
        return;
      } catch (JsonProcessingException e) {
        ledger.note("unreadable");
      }
    }
  }

  void asksAnotherServiceFirst(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        rest.getForObject("https://rates.example/eur", String.class);
        Till.charge(order, Ids.next());
        return;
      } catch (ResourceAccessException e) {
        ledger.note("no rates");
      }
    }
  }

  void tellsAnotherServiceLater(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        rest.postForObject("https://stock.example/picks", order.id(), String.class);
        return;
      } catch (ResourceAccessException e) {
        ledger.note("no stock");
      }
    }
  }

  private void admit(Order order) {
    if (ledger.isSettled(order.customer())) {
      throw new UnsupportedOperationException("busy");
    }
  }

  void catchesWhatOnlyItsCheckThrows(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        admit(order);
        Till.charge(order, Ids.next());
        return;
      } catch (UnsupportedOperationException e) {
        ledger.note("busy");
      }
    }
  }

  void catchesWhatWrapsThePaymentsFailure(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        admit(order);
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (IllegalStateException e) {
        ledger.note("failed");
      }
    }
  }

  void goesRoundAfterARefusal(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        rest.postForObject(CHARGES, order.fields(), String.class);
        return;
      } catch (HttpClientErrorException e) {
        ledger.note("refused");
      }
    }
  }

  void goesRoundAfterAClientsError(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        rest.postForObject(CHARGES, order.fields(), String.class);
        return;
      } catch (HttpStatusCodeException e) {
        if (!e.getStatusCode().is4xxClientError()) {
          throw e;
        }
      }
    }
  }

  void goesRoundAfterAServersError(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        rest.postForObject(CHARGES, order.fields(), String.class); // expect: MissingIdempotencyKey
        return;
      } catch (HttpStatusCodeException e) {
        if (e.getStatusCode().is4xxClientError()) {
          throw e;
        }
      }
    }
  }

  void waitsForAFutureThatWrapsTheFailure(Order order, ExecutorService pool) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pool.submit(() -> Till.charge(order, Ids.next())).get(); // expect: UnstableKeyInRetryLoop
        return;
      } catch (ExecutionException e) {
        ledger.note("failed");
      }
    }
  }
}
