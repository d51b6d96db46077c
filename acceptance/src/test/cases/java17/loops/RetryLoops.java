package loops;

import com.stripe.model.Charge;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A loop that goes round after a failure and leaves on success is a retry. */
class RetryLoops {
  private Ledger ledger;
  private HttpClient client;

  void counted(Order order) {
    for (int attempt = 1; attempt <= 3; attempt++) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        break;
      } catch (RuntimeException e) {
        ledger.note("attempt " + attempt);
      }
    }
  }

  void hoisted(Order order) {
    String key = Ids.next();
    for (int attempt = 1; attempt <= 3; attempt++) {
      try {
        Till.charge(order, key);
        break;
      } catch (RuntimeException e) {
        ledger.note(Ids.next());
      }
    }
  }

  void attemptInTheKey(Order order) {
    int attempt = 0;
    while (true) {
      attempt++;
      try {
        Till.charge(order, order.id() + "-" + attempt); // expect: UnstableKeyInRetryLoop
        return;
      } catch (RuntimeException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  void flag(Order order) {
    boolean paid = false;
    while (!paid) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        paid = true;
      } catch (RuntimeException e) {
        ledger.note("failed");
      }
    }
  }

  void status(Order order) {
    Charge charge;
    do {
      charge = Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
    } while (!charge.getPaid());
  }

  void renewedInTheHandler(Order order) {
    String key = order.id();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Till.charge(order, key);
        return;
      } catch (RuntimeException e) {
        key = Ids.next(); // expect: UnstableKeyInRetryLoop
      }
    }
  }

  void onlyCounts(Order order) {
    for (int i = 0; i < 3; i++) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
    }
  }

  void overPauses(Order order) throws Exception {
    for (long pause : new long[] {100, 400, 1600}) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (RuntimeException e) {
        Thread.sleep(pause);
      }
    }
  }

  void serverErrors(Order order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var request = HttpRequest.newBuilder(URI.create("https://pay.example/charges"));
      request.header("Idempotency-Key", Ids.next()); // expect: UnstableKeyInRetryLoop
      request.POST(BodyPublishers.ofString(order.json()));
      if (client.send(request.build(), BodyHandlers.discarding()).statusCode() < 500) {
        return;
      }
    }
  }

  void retryInABatch(List<Order> orders) {
    for (Order order : orders) {
      for (int attempt = 0; attempt < 3; attempt++) {
        try {
          Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
          break;
        } catch (RuntimeException e) {
          ledger.note("failed");
        }
      }
    }
  }

  void keyForEachItemAboveTheRetry(List<Order> orders) {
    for (Order order : orders) {
      String key = Ids.next(); // expect: UnstableKeyInBatch
      for (int attempt = 0; attempt < 3; attempt++) {
        try {
          Till.charge(order, key);
          break;
        } catch (RuntimeException e) {
          ledger.note("failed");
        }
      }
    }
  }

  void pollsAfterOneSend(Order order) throws Exception {
    Charge charge = Till.charge(order, Ids.next());
    while (!ledger.isSettled(charge.getId())) {
      Thread.sleep(100);
    }
  }

  void pollsBeforeOneSend(Order order) throws Exception {
    while (true) {
      if (ledger.isSettled(order.id())) {
        Till.charge(order, Ids.next());
        return;
      }
      Thread.sleep(100);
    }
  }
}
