package rollbacks;

import org.springframework.jms.annotation.JmsListener;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;

/** Only a transaction of its own, begun by a proxy, commits the key before the send. */
@Service
class Propagations {
  interface Stamps {
    String own(Order order);

    String joined(Order order);

    String nested(Order order);

    String suspended(Order order);
  }

  @Service
  static class StoredStamps implements Stamps {
    private SlipBook book;

    @Override
    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public String own(Order order) {
      return book.stampOf(order);
    }

    @Override
    @Transactional
    public String joined(Order order) {
      return book.stampOf(order);
    }

    @Override
    @Transactional(propagation = Propagation.NESTED)
    public String nested(Order order) {
      return book.stampOf(order);
    }

    @Override
    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public String suspended(Order order) {
      return book.stampOf(order);
    }
  }

  private Stamps stamps;
  private SlipBook book;
  private Propagations self;

  @Retryable
  @Transactional
  public void ownTransaction(Order order) {
    Till.charge(order, stamps.own(order));
  }

  @Retryable
  @Transactional
  public void joinedTransaction(Order order) {
    Till.charge(order, stamps.joined(order)); // expect: UnstableKeyInRetry
  }

  @Retryable
  public void nothingToJoin(Order order) {
    Till.charge(order, stamps.joined(order));
  }

  @Retryable
  @Transactional
  public void savepoint(Order order) {
    Till.charge(order, stamps.nested(order)); // expect: UnstableKeyInRetry
  }

  @Retryable
  @Transactional
  public void outsideTheTransaction(Order order) {
    Till.charge(order, stamps.suspended(order));
  }

  @JmsListener(destination = "orders")
  @Transactional
  public void onThis(Order order) {
    Till.charge(order, this.apart(order)); // expect: UnstableKeyInListener
  }

  @JmsListener(destination = "orders")
  @Transactional
  public void onItsOwnProxy(Order order) {
    Till.charge(order, self.apart(order));
  }

  @JmsListener(destination = "orders")
  @Transactional
  public void onItsOwnProxyFromAnInnerClass(Order order) {
    new Runnable() {
      @Override
      public void run() {
        Till.charge(order, self.apart(order));
      }
    }.run();
  }

  @JmsListener(destination = "orders")
  @Transactional
  public void sentInAnotherTransaction(Order order) {
    self.send(order, book.stampOf(order)); // expect: UnstableKeyInListener
  }

  @Transactional(propagation = Propagation.REQUIRES_NEW)
  public void send(Order order, String key) {
    Till.charge(order, key);
  }

  @Transactional(propagation = Propagation.REQUIRES_NEW)
  public String apart(Order order) {
    return book.stampOf(order);
  }
}
