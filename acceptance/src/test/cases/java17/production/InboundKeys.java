package production;

import java.util.Map;
import lombok.Data;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Ledger;
import shop.Order;

/** Keys that a server receives, checks and stores are not keys that it sends. */
class InboundKeys {
  @Data
  static class Entry {
    private String idempotencyKey;
    private long cents;
  }

  interface EntryRepository {
    boolean existsByIdempotencyKey(String key);

    Entry save(Entry entry);
  }

  interface Mailer {
    void send(String to, Map<String, String> model);
  }

  private EntryRepository entries;
  private Ledger ledger;

  @KafkaListener(topics = "orders")
  void deduplicates(Order order) {
    String idempotencyKey = order.id() + System.currentTimeMillis();
    if (!entries.existsByIdempotencyKey(idempotencyKey)) {
      Entry entry = new Entry();
      entry.setIdempotencyKey(idempotencyKey);
      entries.save(entry);
    }
  }

  @KafkaListener(topics = "orders")
  void logs(Order order) {
    ledger.note("no Idempotency-Key on " + order.id() + ", using " + Ids.next());
  }

  @KafkaListener(topics = "orders")
  void fillsATemplate(Order order, Mailer mailer) {
    mailer.send(order.customer(), Map.of("idempotencyKey", Ids.next()));
  }

  @Retryable
  ResponseEntity<String> echoes(Order order) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("Idempotency-Key", Ids.next());
    return ResponseEntity.ok().headers(headers).body(order.id());
  }
}
