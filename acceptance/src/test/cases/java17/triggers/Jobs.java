package triggers;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.time.YearMonth;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Every replica and every re-run executes a job or a start-up observer. */
class Jobs {
  private Ledger ledger;

  private void chargeAll() {
    for (Order order : ledger.due()) {
      Till.charge(order, Ids.next());
    }
  }

  @Scheduled(cron = "0 0 1 * * *")
  void spring() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @Scheduled(cron = "0 0 1 * * *")
  void keyedByPeriod() {
    for (Order order : ledger.due()) {
      Till.charge(order, order.id() + YearMonth.now());
    }
  }

  @Scheduled(cron = "0 0 1 * * *")
  @Scheduled(cron = "0 0 13 * * *")
  void twoSchedules() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @Scheduled(cron = "0 0 1 * * *")
  @SchedulerLock(name = "billing")
  void locked() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @Scheduled(fixedRate = 1000)
  void runIdInEachKey() {
    String run = Ids.next(); // expect: UnstableKeyInSchedule
    for (Order order : ledger.due()) {
      Till.charge(order, run + order.id());
    }
  }

  @io.micronaut.scheduling.annotation.Scheduled(fixedRate = "1h")
  void micronaut() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @io.quarkus.scheduler.Scheduled(every = "1h")
  void quarkus() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @jakarta.ejb.Schedule(hour = "1")
  void enterpriseBean() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  void executor(ScheduledExecutorService pool) {
    Runnable job = () -> chargeAll(); // expect: UnstableKeyInSchedule
    pool.scheduleAtFixedRate(job, 0, 1, TimeUnit.DAYS);
  }

  void timer(Timer timer) {
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            chargeAll(); // expect: UnstableKeyInSchedule
          }
        },
        0,
        86_400_000);
  }

  class Quartz implements Job {
    @Override
    public void execute(JobExecutionContext context) {
      chargeAll(); // expect: UnstableKeyInSchedule
    }
  }

  class Runner implements CommandLineRunner {
    @Override
    public void run(String... arguments) {
      chargeAll(); // expect: UnstableKeyInSchedule
    }
  }

  void started(@Observes @Initialized(ApplicationScoped.class) Object event) {
    chargeAll(); // expect: UnstableKeyInSchedule
  }

  @EventListener(ApplicationReadyEvent.class)
  void ready() {
    chargeAll(); // expect: UnstableKeyInSchedule
  }
}
