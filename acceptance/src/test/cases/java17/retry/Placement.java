package retry;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A retry annotation counts on the method, its class, its interface, or another annotation. */
class Placement {
  @Retry
  static class WholeClass {
    public void fresh(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }

    public void stable(Order order) {
      Till.charge(order, order.id());
    }

    @Retry(maxRetries = 0)
    public void switchedOff(Order order) {
      Till.charge(order, Ids.next());
    }
  }

  interface Billing {
    @Retryable
    void retried(Order order);

    void once(Order order);
  }

  static class CardBilling implements Billing {
    @Override
    public void retried(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }

    @Override
    public void once(Order order) {
      Till.charge(order, Ids.next());
    }
  }

  @Retryable
  @Retention(RetentionPolicy.RUNTIME)
  @interface Stubborn {}

  @Retention(RetentionPolicy.RUNTIME)
  @interface Audited {}

  @Stubborn
  void composed(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Audited
  void unrelated(Order order) {
    Till.charge(order, Ids.next());
  }

  static class OwnAnnotation {
    @interface Retry {}

    @Retry
    void namesake(Order order) {
      Till.charge(order, Ids.next());
    }
  }
}
