package advice;

import java.time.Instant;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;

/** A key that each attempt makes anew, its cures, and the changes that only hide it. */
class UnstableKeyInRetryAdvice {
  public static class Fault {
    @Retryable
    public void pay(Order order) {
      String key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
      Till.charge(order, key);
    }
  }

  /** Help: "in the caller of `pay`, and pass it in as an argument" */
  public static class Followed {
    @Retryable
    public void pay(Order order, String key) {
      Till.charge(order, key);
    }
  }

  @Service
  public static class TemptedByAField {
    private String key;

    @Retryable
    public void pay(Order order) {
      if (key == null) {
        key = UUID.randomUUID().toString();
      }
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  public static class TemptedByNoKey {
    @Retryable
    public void pay(Order order) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  public static class TemptedByTheClock {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, order.id() + Instant.now()); // expect: UnstableKeyInRetry
    }
  }

  public static class TemptedByARow {
    public JdbcOperations jdbc;

    @Retryable
    @Transactional
    public void pay(Order order) {
      Till.charge(order, StoredKeys.of(order, jdbc)); // expect: UnstableKeyInRetry
    }
  }
}
