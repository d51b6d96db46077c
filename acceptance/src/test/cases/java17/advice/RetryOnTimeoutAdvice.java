package advice;

import com.stripe.exception.ApiConnectionException;
import java.io.IOException;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import shop.Order;
import shop.Till;

/** A retry while the first request is in flight, and what to do about it. */
class RetryOnTimeoutAdvice {
  public static class Fault {
    @Retry // expect: RetryOnTimeout
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }

  /** Help: "to `abortOn`" */
  public static class Followed {
    @Retry(abortOn = {TimeoutException.class, ApiConnectionException.class})
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }

  public static class TemptedByTheJdksClass {
    @Retry(abortOn = java.util.concurrent.TimeoutException.class) // expect: RetryOnTimeout
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }

  public static class TemptedByANarrowList {
    @Retry(retryOn = IOException.class) // expect: FragileRetry
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }
}
