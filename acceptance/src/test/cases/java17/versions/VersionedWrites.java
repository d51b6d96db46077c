package versions;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.Version;
import java.io.IOException;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.retry.annotation.Retryable;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A version conflict after a payment retries a payment that has succeeded. */
class VersionedWrites {
  @Entity
  @Data
  static class Account {
    @Id private String id;
    @Version private long version;
    private long balance;
  }

  interface Accounts extends JpaRepository<Account, String> {}

  private EntityManager entities;
  private Accounts accounts;

  @Retry(retryOn = OptimisticLockException.class)
  void merged(Order order, Account account) {
    Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
    entities.merge(account);
  }

  @Retry(retryOn = OptimisticLockException.class)
  void flushedFirst(Order order, Account account) {
    entities.merge(account);
    entities.flush();
    Till.charge(order, order.id());
  }

  @Retryable(retryFor = OptimisticLockingFailureException.class)
  void saved(Order order, Account account) {
    Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
    accounts.save(account);
  }

  @Retryable(retryFor = OptimisticLockingFailureException.class)
  @Transactional
  void committed(Order order) {
    Account account = accounts.findById(order.customer()).orElseThrow();
    account.setBalance(account.getBalance() + order.cents());
    Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
  }

  @Retryable(retryFor = OptimisticLockingFailureException.class)
  @Transactional
  void savedAndFlushedFirst(Order order) {
    Account account = accounts.findById(order.customer()).orElseThrow();
    account.setBalance(account.getBalance() + order.cents());
    accounts.saveAndFlush(account);
    Till.charge(order, order.id());
  }

  @Retryable(retryFor = OptimisticLockingFailureException.class)
  @Transactional
  void onlyRead(Order order) {
    Account account = accounts.findById(order.customer()).orElseThrow();
    Till.charge(order, account.getId() + order.id());
  }

  @Retryable(retryFor = OptimisticLockingFailureException.class)
  void noPayment(Account account) {
    accounts.save(account);
  }

  @Retryable(retryFor = IOException.class)
  void anotherFailure(Order order, Account account) {
    Till.charge(order, order.id());
    accounts.save(account);
  }

  @Retry(retryOn = OptimisticLockException.class)
  void onTopOfAFreshKey(Order order, Account account) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, key); // expect: ChargeBeforeVersionedWrite
    entities.merge(account);
  }
}
