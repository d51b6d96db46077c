package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.util.HashMap;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.policy.SimpleRetryPolicy;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A retry's policy is read from the bean that is injected, and from a map of classes. */
class PolicyBeans {
  @Configuration
  static class Beans {
    @Bean
    RetryTemplate afterDeclines() {
      return RetryTemplate.builder().retryOn(CardException.class).build();
    }

    @Bean
    RetryTemplate afterBrokenConnections() {
      return RetryTemplate.builder().retryOn(ApiConnectionException.class).build();
    }
  }

  @Service
  static class Checkout {
    private final RetryTemplate afterDeclines;
    private final RetryTemplate afterBrokenConnections;

    Checkout(RetryTemplate afterDeclines, RetryTemplate afterBrokenConnections) {
      this.afterDeclines = afterDeclines;
      this.afterBrokenConnections = afterBrokenConnections;
    }

    void declined(Order order) throws StripeException {
      afterDeclines.execute(context -> pay(order, Ids.next()));
    }

    void broken(Order order) throws StripeException {
      afterBrokenConnections.execute(
          context -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
    }
  }

  private static Charge pay(Order order, String key) throws StripeException {
    return Charge.create(order.params(), Till.keyed(key));
  }

  void mapOfDeclines(Order order) throws StripeException {
    Map<Class<? extends Throwable>, Boolean> retried = new HashMap<>();
    retried.put(CardException.class, true);
    retried.put(ApiConnectionException.class, false);
    RetryTemplate template = new RetryTemplate();
    template.setRetryPolicy(new SimpleRetryPolicy(3, retried));
    template.execute(context -> pay(order, Ids.next()));
  }

  void mapWithBrokenConnections(Order order) throws StripeException {
    Map<Class<? extends Throwable>, Boolean> retried = new HashMap<>();
    retried.put(CardException.class, true);
    retried.put(ApiConnectionException.class, true);
    RetryTemplate template = new RetryTemplate();
    template.setRetryPolicy(new SimpleRetryPolicy(3, retried));
    template.execute(context -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void mapWithADefault(Order order) throws StripeException {
    Map<Class<? extends Throwable>, Boolean> retried = new HashMap<>();
    retried.put(CardException.class, true);
    retried.put(ApiConnectionException.class, false);
    RetryTemplate template = new RetryTemplate();
    template.setRetryPolicy(new SimpleRetryPolicy(3, retried, false, true));
    template.execute(context -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }
}
