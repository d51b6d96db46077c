package advice;

import com.stripe.exception.ApiConnectionException;
import java.io.IOException;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import shop.Order;
import shop.Till;

/** A retry that only a narrow list keeps from a timeout, and what to do about it. */
class FragileRetryAdvice {
  public static class Fault {
    @Retry(retryOn = IOException.class) // expect: FragileRetry
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }

  /** Help: "to `abortOn`" */
  public static class Followed {
    @Retry(
        retryOn = IOException.class,
        abortOn = {TimeoutException.class, ApiConnectionException.class})
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }

  public static class TemptedByNoList {
    @Retry // expect: RetryOnTimeout
    @Timeout(2000)
    public void send(Order order, String key) {
      Till.charge(order, key);
    }
  }
}
