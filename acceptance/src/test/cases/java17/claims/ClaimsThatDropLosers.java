package claims;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import shop.Order;
import shop.Till;

/** A library's call may be what keeps the run that has lost a claim from paying. */
class ClaimsThatDropLosers {
  private Dues dues;
  private JdbcTemplate jdbc;
  private ReactiveStringRedisTemplate redis;

  private Optional<Due> reserve(String id) {
    if (dues.take(id) == 0) {
      return Optional.empty();
    }
    return dues.findById(id);
  }

  @KafkaListener(topics = "orders")
  void throwsIfLost(String id) {
    Till.withoutKey(reserve(id).orElseThrow().order());
  }

  @KafkaListener(topics = "orders")
  void goesOnIfLost(Order order) {
    reserve(order.id()).orElse(null);
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  @Transactional
  void inATransactionOfItsOwn(Order order) {
    int taken = QuarkusTransaction.requiringNew().call(() -> dues.take(order.id()));
    if (taken == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  @Transactional
  void inTheSendersTransaction(Order order) {
    int taken = QuarkusTransaction.joiningExisting().call(() -> dues.take(order.id()));
    if (taken == 1) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void filteredByAPublisher(Order order) {
    Mono.just(order)
        .filterWhen(it -> redis.opsForValue().setIfAbsent(it.id(), "sent"))
        .map(it -> Till.withoutKey(it))
        .block();
  }

  @KafkaListener(topics = "orders")
  void filteredInAnEarlierStage(Flux<Order> orders) {
    orders
        .concatMap(
            it ->
                redis.opsForValue().setIfAbsent(it.id(), "sent").filter(won -> won).map(won -> it))
        .map(it -> Till.withoutKey(it))
        .blockLast();
  }

  @KafkaListener(topics = "orders")
  void notFiltered(Flux<Order> orders) {
    orders
        .concatMap(it -> redis.opsForValue().setIfAbsent(it.id(), "sent").map(won -> it))
        .map(it -> Till.withoutKey(it)) // expect: MissingIdempotencyKey
        .blockLast();
  }

  @KafkaListener(topics = "orders")
  void conflictWritesNothing(Order order) {
    if (jdbc.update("insert into sent values (?) on conflict do nothing", order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void conflictWritesToo(Order order) {
    String sql = "insert into sent values (?) on conflict (id) do update set at = now()";
    if (jdbc.update(sql, order.id()) == 1) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }
}
