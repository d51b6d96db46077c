package claims;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** An update that only one run can win is a claim, if its result decides whether to send. */
@Service
class ConditionalUpdates {
  private static final String TAKE = "update due set stage = 1 where id = ? and stage = 0";

  interface Gate {
    boolean admits(Order order);
  }

  @Component
  static class JdbcGate implements Gate {
    private JdbcTemplate jdbc;

    @Override
    public boolean admits(Order order) {
      return jdbc.update(TAKE, order.id()) > 0;
    }
  }

  private Dues dues;
  private Gate gate;
  private Ledger ledger;
  private DataSource database;

  @KafkaListener(topics = "orders")
  void behindAnInterface(Order order) {
    if (gate.admits(order)) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void onlyTheLoserPays(Order order) {
    if (!gate.admits(order)) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void lossIsOnlyNoted(Order order) {
    if (!gate.admits(order)) {
      ledger.note("seen before");
    }
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void claimedOnOnePath(Order order) {
    if (order.rush() || gate.admits(order)) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void everyRunWins(Order order) {
    if (dues.overwrite(order.id()) == 1) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  private void takeOrFail(Order order) {
    if (dues.take(order.id()) != 1) {
      throw new IllegalStateException("taken");
    }
  }

  @KafkaListener(topics = "orders")
  void helperThrowsForTheLoser(Order order) {
    takeOrFail(order);
    Till.charge(order, Ids.next());
  }

  private void once(Order order, Runnable work) {
    if (dues.take(order.id()) == 0) {
      return;
    }
    work.run();
  }

  @KafkaListener(topics = "orders")
  void helperRunsTheWinnersWork(Order order) {
    once(order, () -> Till.charge(order, Ids.next()));
  }

  @Scheduled(fixedRate = 1000)
  void filterOfAStream() {
    ledger.due().stream().filter(gate::admits).forEach(Till::withoutKey);
  }

  @Scheduled(fixedRate = 1000)
  void skippedInALoop() {
    for (Order order : ledger.due()) {
      if (dues.take(order.id()) < 1) {
        continue;
      }
      Till.charge(order, Ids.next());
    }
  }

  void batch(List<Order> orders) {
    for (Order order : orders) {
      if (gate.admits(order)) {
        Till.charge(order, Ids.next());
      }
    }
  }

  @KafkaListener(topics = "orders")
  void plainJdbc(Order order) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement take = connection.prepareStatement(TAKE)) {
      take.setString(1, order.id());
      if (take.executeUpdate() == 1) {
        Till.withoutKey(order);
      }
    }
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void notYetCommitted(Order order) {
    if (gate.admits(order)) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }
}
