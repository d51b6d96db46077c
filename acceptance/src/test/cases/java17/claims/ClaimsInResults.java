package claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.Assert;
import shop.Order;
import shop.Till;

/** A helper makes the claim, and its result tells the caller whether it was won. */
class ClaimsInResults {
  enum Verdict {
    WON,
    LOST
  }

  interface OpenDues extends JpaRepository<Due, String> {
    @Query(value = "select * from due where stage = 'OPEN' for update", nativeQuery = true)
    List<Due> locked();

    @Query(value = "select * from due where stage = 'OPEN'", nativeQuery = true)
    List<Due> unlocked();
  }

  static class Desk {
    private Dues dues;
    private OpenDues open;

    Verdict verdict(String id) {
      return dues.take(id) == 1 ? Verdict.WON : Verdict.LOST;
    }

    @Transactional
    Optional<Due> row(String id) {
      Due due = dues.locked(id);
      if (due.getStage() != Due.Stage.OPEN) {
        return Optional.empty();
      }
      due.setStage(Due.Stage.TAKEN);
      return Optional.of(due);
    }

    @Transactional
    List<Due> lockedRows() {
      List<Due> rows = open.locked();
      rows.forEach(due -> due.setStage(Due.Stage.TAKEN));
      return rows;
    }

    @Transactional
    List<Due> unlockedRows() {
      List<Due> rows = open.unlocked();
      rows.forEach(due -> due.setStage(Due.Stage.TAKEN));
      return rows;
    }

    List<Due> collected() {
      List<Due> mine = new ArrayList<>();
      for (Due due : dues.findAll()) {
        if (dues.take(due.getId()) == 1) {
          mine.add(due);
        }
      }
      return mine;
    }

    List<Due> lost() {
      List<Due> others = new ArrayList<>();
      for (Due due : dues.findAll()) {
        if (dues.take(due.getId()) == 0) {
          others.add(due);
        }
      }
      return others;
    }
  }

  private Desk desk;
  private Dues dues;
  private JdbcTemplate jdbc;

  @KafkaListener(topics = "dues")
  void enumConstant(Order order) {
    if (desk.verdict(order.id()) == Verdict.WON) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "dues")
  void wrongEnumConstant(Order order) {
    if (desk.verdict(order.id()) == Verdict.LOST) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "dues")
  void optionalRow(Order order) {
    desk.row(order.id()).ifPresent(due -> Till.withoutKey(due.order()));
  }

  @KafkaListener(topics = "dues")
  void filteredOptional(Order order) {
    Optional.of(order).filter(it -> dues.take(it.id()) == 1).ifPresent(Till::withoutKey);
  }

  @KafkaListener(topics = "dues")
  void asserted(Order order) {
    Assert.state(dues.take(order.id()) == 1, "another run has it");
    Till.withoutKey(order);
  }

  @Scheduled(fixedRate = 1000)
  void mappedToOptionals() {
    dues.findAll().stream()
        .map(due -> desk.row(due.getId()))
        .flatMap(Optional::stream)
        .forEach(due -> Till.withoutKey(due.order()));
  }

  @Scheduled(fixedRate = 1000)
  void collectedInAnEarlierLoop() {
    for (Due due : desk.collected()) {
      Till.withoutKey(due.order());
    }
  }

  @Scheduled(fixedRate = 1000)
  void losersCollected() {
    for (Due due : desk.lost()) {
      Till.withoutKey(due.order()); // expect: MissingIdempotencyKey
    }
  }

  @Scheduled(fixedRate = 1000)
  void selectedUnderALock() {
    for (Due due : desk.lockedRows()) {
      Till.withoutKey(due.order());
    }
  }

  @Scheduled(fixedRate = 1000)
  void selectedWithNoLock() {
    for (Due due : desk.unlockedRows()) {
      Till.withoutKey(due.order()); // expect: MissingIdempotencyKey
    }
  }

  @Scheduled(fixedRate = 1000)
  void returnedByTheUpdate() {
    String sql = "update due set stage = 'TAKEN' where stage = 'OPEN' returning id";
    for (String id : jdbc.queryForList(sql, String.class)) {
      Till.withoutKey(dues.findById(id).orElseThrow().order());
    }
  }
}
