package remembered;

import org.slf4j.MDC;
import org.springframework.retry.RetryContext;
import org.springframework.retry.annotation.Retryable;
import org.springframework.retry.support.RetrySynchronizationManager;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/**
 * A log context, a thread-local or a retry's own context outlives an attempt. A thread-local that
 * nothing clears outlives the payment too.
 */
class InContexts {
  private static final ThreadLocal<String> KEY = new ThreadLocal<>();
  private RetryTemplate template;

  @Retryable
  void logContext(Order order) {
    String key = MDC.get("key");
    if (key == null) {
      key = Ids.next();
      MDC.put("key", key);
    }
    Till.charge(order, key);
  }

  @Retryable
  void threadLocal(Order order) {
    if (KEY.get() == null) {
      KEY.set(Ids.next());
    }
    Till.charge(order, KEY.get()); // expect: SharedIdempotencyKey
  }

  @Retryable
  void currentRetryContext(Order order) {
    RetryContext context = RetrySynchronizationManager.getContext();
    String key = (String) context.getAttribute("key");
    if (key == null) {
      key = Ids.next();
      context.setAttribute("key", key);
    }
    Till.charge(order, key);
  }

  void givenRetryContext(Order order) {
    template.execute(
        context -> {
          if (!context.hasAttribute("key")) {
            context.setAttribute("key", Ids.next());
          }
          return Till.charge(order, (String) context.getAttribute("key"));
        });
  }

  void onlyOnTheFirstAttempt(Order order) {
    String[] key = {null};
    template.execute(
        context -> {
          if (context.getRetryCount() == 0) {
            key[0] = Ids.next();
          }
          return Till.charge(order, key[0]);
        });
  }

  void onEveryAttempt(Order order) {
    String[] key = {null};
    template.execute(
        context -> {
          key[0] = Ids.next(); // expect: UnstableKeyInRetry
          return Till.charge(order, key[0]);
        });
  }
}
