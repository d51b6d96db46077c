package mixed;

import java.util.UUID;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

public class JavaSender {
  public interface Source {
    String next(Order order);
  }

  public static String keyOf(Order order) {
    return "order-" + order.id();
  }

  public static <T> T twice(Supplier<T> work) {
    for (int left = 1; ; left--) {
      try {
        return work.get();
      } catch (IllegalStateException e) {
        if (left == 0) {
          throw e;
        }
      }
    }
  }

  public String getNextKey() {
    return UUID.randomUUID().toString();
  }

  @Retry
  void extension(Order order) {
    Till.charge(order, Journals.drawKey(order)); // expect: UnstableKeyInRetry
  }

  @Retry
  void kotlinImplementation(Order order, Source source) {
    Till.charge(order, source.next(order)); // expect: UnstableKeyInRetry
  }

  @Retry
  void objectAndDataClass(Order order) {
    Desk.INSTANCE.pay(new Entry(order, getNextKey(), "")); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshSibling(Order order) {
    Desk.INSTANCE.pay(new Entry(order, order.id(), getNextKey()));
  }
}
