package failures;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A handler of a checked exception follows a payment only if that, or a later call, throws it. */
class CheckedExceptions {
  private final Semaphore permits = new Semaphore(4);
  private HttpClient http;
  private Connection database;
  private Ledger ledger;

  void waitsBeforeItPays(Order order) throws StripeException {
    while (true) {
      try {
        permits.acquire();
        Charge charge = Charge.create(order.params(), Till.keyed(Ids.next()));
        if (order.rush()) {
          ledger.note(charge.getId());
        }
        return;
      } catch (InterruptedException e) {
        ledger.note("woken");
      }
    }
  }

  void waitsAfterItHasPaid(Order order) throws StripeException {
    while (true) {
      try {
        Charge.create(order.params(), Till.keyed(Ids.next())); // expect: UnstableKeyInRetryLoop
        Thread.sleep(100);
        return;
      } catch (InterruptedException e) {
        ledger.note("woken");
      }
    }
  }

  private void throttled(Order order) throws InterruptedException, StripeException {
    Thread.sleep(100);
    Charge.create(order.params());
  }

  void aHelperWaitsBeforeItPays(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        throttled(order);
        break;
      } catch (InterruptedException e) {
        ledger.note("woken");
      }
    }
  }

  private void post(Order order, String key) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("https://pay.example/charges"))
            .header("Idempotency-Key", key)
            .POST(HttpRequest.BodyPublishers.ofString(order.json()))
            .build();
    http.send(request, HttpResponse.BodyHandlers.discarding());
  }

  void theClientItselfIsInterrupted(Order order) throws IOException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        post(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (InterruptedException e) {
        ledger.note("woken");
      }
    }
  }

  private void book(Order order) throws SQLException {
    database.prepareStatement("update orders set seen = true").executeUpdate();
  }

  void theDatabaseFailsFirst(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        book(order);
        Charge.create(order.params());
        return;
      } catch (SQLException e) {
        ledger.note("no database");
      }
    }
  }

  void theDatabaseFailsLater(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
        book(order);
        return;
      } catch (SQLException e) {
        ledger.note("no database");
      }
    }
  }

  void aFileIsReadFirst(Order order, Path terms) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        ledger.note(Files.readString(terms));
        Charge.create(order.params());
        return;
      } catch (IOException e) {
        ledger.note("no terms");
      }
    }
  }

  void aFileIsWrittenLater(Order order, Path receipt) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge charge = Charge.create(order.params()); // expect: MissingIdempotencyKey
        Files.writeString(receipt, charge.getId());
        return;
      } catch (IOException e) {
        ledger.note("no receipt");
      }
    }
  }

  void goesRoundOnlyUntilItIsDue(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      if (ledger.isSettled(order.customer())) {
        Charge.create(order.params());
        return;
      }
    }
  }
}
