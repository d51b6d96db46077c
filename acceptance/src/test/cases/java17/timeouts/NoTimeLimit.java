package timeouts;

import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import shop.Order;
import shop.Till;

class NoTimeLimit {
  @Retry
  @Timeout(0)
  void neverTimesOut(Order order) {
    Till.charge(order, order.id());
  }

  @Retry // expect: RetryOnTimeout
  @Timeout(1)
  void timesOut(Order order) {
    Till.charge(order, order.id());
  }
}
