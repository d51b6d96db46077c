package production;

import org.eclipse.microprofile.faulttolerance.Retry;
import org.slf4j.MDC;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A key in a thread's context is as stable as the code that put it there. */
class ThreadContexts {
  private static final ThreadLocal<String> KEY = new ThreadLocal<>();

  void setAboveTheRetry(Order order) {
    KEY.set(Ids.next());
    try {
      retried(order);
    } finally {
      KEY.remove();
    }
  }

  @Retry
  void retried(Order order) {
    Till.charge(order, KEY.get());
  }

  @Retry
  void setInTheRetry(Order order) {
    KEY.set(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, KEY.get());
  }

  @Retry
  void fromTheLogContext(Order order) {
    MDC.put("trace", Ids.next());
    Till.charge(order, MDC.get("request"));
  }
}
