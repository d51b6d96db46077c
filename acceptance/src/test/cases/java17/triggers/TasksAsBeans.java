package triggers;

import jakarta.annotation.PostConstruct;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.support.CronTrigger;
import org.springframework.stereotype.Component;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Tasks that are handed to a scheduler or an executor by code that did not make them. */
class TasksAsBeans {
  @Component
  static class Renewal implements Runnable {
    Order order;

    @Override
    public void run() {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInSchedule
    }
  }

  @Component
  static class KeyedRenewal implements Runnable {
    Order order;

    @Override
    public void run() {
      Till.charge(order, order.id());
    }
  }

  @Component
  static class RunOnce implements Runnable {
    Order order;

    @Override
    public void run() {
      Till.charge(order, Ids.next());
    }
  }

  @Component
  static class Starter {
    @Autowired Renewal renewal;
    @Autowired KeyedRenewal keyed;
    @Autowired RunOnce once;
    @Autowired TaskScheduler scheduler;
    @Autowired ExecutorService executor;

    void start() {
      scheduler.schedule(renewal, new CronTrigger("0 0 * * * *"));
    }

    void startKeyed() {
      scheduler.schedule(keyed, new CronTrigger("0 0 * * * *"));
    }

    void startOnce() {
      executor.execute(once);
    }
  }

  @Component
  static class SchedulesItself implements Runnable {
    Order order;
    ScheduledExecutorService executor;

    @PostConstruct
    void start() {
      executor.scheduleAtFixedRate(this, 0, 1, TimeUnit.HOURS);
    }

    @Override
    public void run() {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInSchedule
    }
  }

  static class Payer extends Thread {
    private final Order order;
    private final String key;

    Payer(Order order, String key) {
      this.order = order;
      this.key = key;
    }

    @Override
    public void run() {
      Till.charge(order, key);
    }
  }

  @KafkaListener(topics = "due")
  void freshThread(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInListener
    new Payer(order, key).start();
  }

  @KafkaListener(topics = "due")
  void stableThread(Order order, String key) {
    new Payer(order, key).start();
  }
}
