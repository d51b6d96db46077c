package production;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Refund;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A worker's loop takes new work on each pass, or puts a failed item back. */
class Workers {
  private Ledger ledger;
  private volatile boolean running;

  void polled(KafkaConsumer<String, Order> consumer) {
    while (running) {
      for (var record : consumer.poll(Duration.ofSeconds(1))) {
        Till.charge(record.value(), record.key());
      }
    }
  }

  void survivesFailures() {
    while (running) {
      try {
        for (Order order : ledger.due()) {
          Till.charge(order, order.id());
        }
      } catch (RuntimeException e) {
        ledger.note("round failed");
      }
    }
  }

  void keylessWorker(Queue<Order> queue) {
    while (running) {
      Order order = queue.poll();
      if (order == null) {
        break;
      }
      try {
        Charge.create(order.params());
      } catch (StripeException e) {
        ledger.note(order.id());
      }
    }
  }

  void rows(ResultSet rows) throws Exception {
    while (rows.next()) {
      Order order = new Order(rows.getString(1), rows.getLong(2), rows.getString(3), false);
      Till.charge(order, order.id());
    }
  }

  void retriesOnlyTheLookUp(String id) throws StripeException {
    Order order = null;
    for (int attempt = 0; attempt < 3 && order == null; attempt++) {
      try {
        order = ledger.due().get(0);
      } catch (RuntimeException e) {
        ledger.note(id);
      }
    }
    Charge.create(order.params());
  }

  void autoPaging() throws StripeException {
    for (Charge charge : Charge.list(Map.of()).autoPagingIterable()) {
      Refund.create(
          Map.<String, Object>of("charge", charge.getId()), Till.keyed("refund-" + charge.getId()));
    }
  }
}
