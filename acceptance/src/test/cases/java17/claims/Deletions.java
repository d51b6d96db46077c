package claims;

import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;

/** Taking the work off its queue is a claim, if only one run can be the one that takes it. */
class Deletions {
  private Dues dues;
  private JdbcTemplate jdbc;

  @KafkaListener(topics = "orders")
  void countIsTested(Order order) {
    if (jdbc.update("delete from due where id = ?", order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void countIsIgnored(Order order) {
    jdbc.update("delete from due where id = ?", order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  @SchedulerLock(name = "dues")
  public void underTheJobsLock() {
    for (Due due : dues.findAll()) {
      dues.deleteById(due.getId());
      Till.withoutKey(due.order());
    }
  }

  @Scheduled(fixedRate = 1000)
  public void onEveryReplica() {
    for (Due due : dues.findAll()) {
      dues.deleteById(due.getId());
      Till.withoutKey(due.order()); // expect: MissingIdempotencyKey
    }
  }

  @Scheduled(fixedRate = 1000)
  @SchedulerLock(name = "dues")
  public void afterThePayment() {
    for (Due due : dues.findAll()) {
      Till.withoutKey(due.order()); // expect: MissingIdempotencyKey
      dues.deleteById(due.getId());
    }
  }

  @Scheduled(fixedRate = 1000)
  @SchedulerLock(name = "dues")
  @Transactional
  public void inThePaymentsTransaction() {
    for (Due due : dues.findAll()) {
      dues.deleteById(due.getId());
      Till.withoutKey(due.order()); // expect: MissingIdempotencyKey
    }
  }
}
