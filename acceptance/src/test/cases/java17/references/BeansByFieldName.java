package references;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Primary;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import shop.Order;
import shop.Till;

/** Of several beans, Spring injects the one that a field is named after, unless one is primary. */
@Component
class BeansByFieldName {
  interface Collector {
    void collect(Order order);
  }

  @Component("byCard")
  static class ByCard implements Collector {
    @Override
    public void collect(Order order) {
      Till.withoutKey(order);
    }
  }

  @Component("byLetter")
  static class ByLetter implements Collector {
    @Override
    public void collect(Order order) {}
  }

  interface Settler {
    void settle(Order order);
  }

  @Primary
  @Component("atOnce")
  static class AtOnce implements Settler {
    @Override
    public void settle(Order order) {
      Till.withoutKey(order);
    }
  }

  @Component("later")
  static class Later implements Settler {
    @Override
    public void settle(Order order) {}
  }

  @Autowired private Collector byCard;
  @Autowired private Collector byLetter;
  @Autowired private Settler later;
  private Order order;

  @Scheduled(fixedDelay = 1000)
  void run() {
    byLetter.collect(order);
    byCard.collect(order); // expect: MissingIdempotencyKey
    later.settle(order); // expect: MissingIdempotencyKey
  }
}
