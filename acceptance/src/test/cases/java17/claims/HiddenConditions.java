package claims;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.Index;
import jakarta.persistence.Table;
import org.apache.ibatis.annotations.Mapper;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Order;
import shop.Till;

/** A write whose condition is not in the code is a claim, if the payment depends on its outcome. */
class HiddenConditions {
  @Mapper
  interface Payouts {
    boolean claim(String id);

    void insert(String id);
  }

  @Entity
  @Table(indexes = @Index(columnList = "order", unique = true))
  static class Marker {
    @Id @GeneratedValue Long id;
    String order;

    Marker(String order) {
      this.order = order;
    }
  }

  private Payouts payouts;
  private EntityManager entities;
  private StringRedisTemplate redis;

  @KafkaListener(topics = "orders")
  void byAMapper(Order order) {
    if (payouts.claim(order.id())) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void whateverTheMapperSays(Order order) {
    payouts.claim(order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void byAnInsertThatCanFail(Order order) {
    try {
      payouts.insert(order.id());
    } catch (DuplicateKeyException e) {
      return;
    }
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void afterAnyInsert(Order order) {
    payouts.insert(order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void byANamedQuery(Order order) {
    if (entities.createNamedQuery("claim").setParameter("id", order.id()).executeUpdate() == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void byAUniqueIndex(Order order) {
    entities.persist(new Marker(order.id()));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void byTakingItFromASet(Order order) {
    if (redis.opsForZSet().remove("due", order.id()) > 0) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void afterOnlyLookingIntoTheSet(Order order) {
    if (redis.opsForZSet().score("due", order.id()) != null) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }
}
