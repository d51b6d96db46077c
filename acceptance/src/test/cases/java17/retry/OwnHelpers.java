package retry;

import com.stripe.model.Charge;
import java.util.function.Supplier;
import org.springframework.retry.annotation.Retryable;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** The program's own retry helper is known by what it does, not by its name. */
class OwnHelpers {
  private RetryTemplate template;

  static <T> T persistently(Supplier<T> work) {
    RuntimeException last = null;
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        return work.get();
      } catch (RuntimeException e) {
        last = e;
      }
    }
    throw last;
  }

  static <T> T withRetry(Supplier<T> work) {
    return work.get();
  }

  static void again(Runnable work, int left) {
    try {
      work.run();
    } catch (RuntimeException e) {
      if (left == 0) {
        throw e;
      }
      again(work, left - 1);
    }
  }

  <T> T wrapped(Supplier<T> work) {
    return template.execute(context -> work.get());
  }

  @Retryable
  <T> T annotated(Supplier<T> work) {
    return work.get();
  }

  void looping(Order order) {
    persistently(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void loopingWithACapturedKey(Order order) {
    String key = Ids.next();
    persistently(() -> Till.charge(order, key));
  }

  void retryInNameOnly(Order order) {
    withRetry(() -> Till.charge(order, Ids.next()));
  }

  void recursive(Order order) {
    again(() -> Till.charge(order, Ids.next()), 2); // expect: UnstableKeyInRetry
  }

  void aroundALibrary(Order order) {
    wrapped(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void aroundAnAnnotation(Order order) {
    annotated(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  static class Job {
    Order order;

    Charge charge() {
      return Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }

    void run() {
      persistently(this::charge);
    }
  }
}
