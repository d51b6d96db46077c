package advice;

import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;
import shop.Order;
import shop.Till;

/** A stored key that a rollback loses, and what to do about it. */
class RollbackAdvice {
  public interface Keys {
    String of(Order order, JdbcOperations jdbc);
  }

  public static class Fault {
    public JdbcOperations jdbc;

    @Retryable
    @Transactional
    public void pay(Order order) {
      Till.charge(order, StoredKeys.of(order, jdbc)); // expect: UnstableKeyInRetry
    }
  }

  @Service
  public static class CommittedKeys implements Keys {
    @Override
    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public String of(Order order, JdbcOperations jdbc) {
      return StoredKeys.of(order, jdbc);
    }
  }

  /** Help: "in a `REQUIRES_NEW` method of another bean" */
  public static class Followed {
    public JdbcOperations jdbc;
    public Keys keys = new CommittedKeys();

    @Retryable
    @Transactional
    public void pay(Order order) {
      Till.charge(order, keys.of(order, jdbc));
    }
  }

  /** Help: "before this transaction begins" */
  public static class FollowedWithATemplate {
    public JdbcOperations jdbc;
    public TransactionOperations transactions;

    @Retryable
    public void pay(Order order) {
      String key = StoredKeys.of(order, jdbc);
      transactions.executeWithoutResult(status -> Till.charge(order, key));
    }
  }

  public static class TemptedByItsOwnMethod {
    public JdbcOperations jdbc;

    @Retryable
    @Transactional
    public void pay(Order order) {
      Till.charge(order, keyOf(order)); // expect: UnstableKeyInRetry
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public String keyOf(Order order) {
      return StoredKeys.of(order, jdbc);
    }
  }

  public static class TemptedByATemplateThatJoins {
    public JdbcOperations jdbc;
    public TransactionOperations transactions;

    @Retryable
    @Transactional
    public void pay(Order order) {
      var key = transactions.execute(s -> StoredKeys.of(order, jdbc)); // expect: UnstableKeyInRetry
      Till.charge(order, key);
    }
  }
}
