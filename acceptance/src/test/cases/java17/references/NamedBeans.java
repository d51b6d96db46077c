package references;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Scope;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A task that is fetched from the container runs like one that is made with `new`. */
class NamedBeans {
  private ApplicationContext context;
  private Executor pool;

  @Retry
  void byItsDefaultName(Order order) {
    ((Runnable) context.getBean(Renewal.NAME, order)).run(); // expect: UnstableKeyInRetry
  }

  @Scheduled(cron = "0 0 3 * * *")
  void eachWithItsOrdersKey(List<Order> orders) {
    for (Order order : orders) {
      pool.execute((Runnable) context.getBean("keyedRenewal", order));
    }
  }

  @Retry
  @SuppressWarnings("unchecked")
  void byItsDeclaredName(Order order) {
    context.getBean("top-up", Consumer.class).accept(order); // expect: UnstableKeyInRetry
  }

  @Retry
  @SuppressWarnings("unchecked")
  void anotherBeanHasTheDefaultName(Order order) {
    context.getBean("topUp", Consumer.class).accept(order);
  }

  @Retry
  @SuppressWarnings("unchecked")
  void byItsFactorysName(Order order) {
    ((Consumer<Order>) context.getBean("lateFee")).accept(order);
  }

  @Retry
  @SuppressWarnings("unchecked")
  void fromAFactoryWithTheOrdersKey(Order order) {
    ((Consumer<Order>) context.getBean("deposit")).accept(order);
  }
}

@Component
@Scope("prototype")
class Renewal implements Runnable {
  static final String NAME = "renewal";

  private final Order order;

  Renewal(Order order) {
    this.order = order;
  }

  @Override
  public void run() {
    Till.charge(order, Ids.next());
  }
}

@Component
@Scope("prototype")
class KeyedRenewal implements Runnable {
  private final Order order;

  KeyedRenewal(Order order) {
    this.order = order;
  }

  @Override
  public void run() {
    Till.charge(order, order.id());
  }
}

@Component("top-up")
class TopUp implements Consumer<Order> {
  @Override
  public void accept(Order order) {
    Till.charge(order, Ids.next());
  }
}

@Configuration
class Tasks {
  @Bean
  Consumer<Order> lateFee() {
    return order -> Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Bean
  Consumer<Order> deposit() {
    return order -> Till.charge(order, order.id());
  }
}
