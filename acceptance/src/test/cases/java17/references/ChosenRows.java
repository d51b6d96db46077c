package references;

import com.rabbitmq.client.Channel;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.data.repository.CrudRepository;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A job that shares a method with an endpoint does not pay for rows that it never chooses. */
class ChosenRows {
  enum Stage {
    PENDING,
    LATE,
    CONFIRMED
  }

  @Entity
  static class Booking {
    @Id String id;
    Stage stage;
    Order fee;
    boolean paid;
    String token;

    @Column(nullable = false)
    String key;
  }

  interface Bookings extends CrudRepository<Booking, String> {
    List<Booking> findByStage(Stage stage);

    List<Booking> findByStageNot(Stage stage);

    List<Booking> findByPaidFalse();

    List<Booking> findByPaidTrue();
  }

  private static final Set<Stage> PAYING = Set.of(Stage.LATE, Stage.CONFIRMED);

  private Bookings bookings;

  private void cancel(Booking booking) {
    if (booking.stage == Stage.CONFIRMED) {
      Till.withoutKey(booking.fee);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void asksForPendingOnes() {
    for (Booking booking : bookings.findByStage(Stage.PENDING)) {
      cancel(booking);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void asksForAllOthers() {
    for (Booking booking : bookings.findByStageNot(Stage.PENDING)) {
      cancel(booking); // expect: MissingIdempotencyKey
    }
  }

  @Scheduled(fixedDelay = 1000)
  void keepsThePendingOnes() {
    bookings.findByStageNot(Stage.LATE).stream()
        .filter(booking -> booking.stage == Stage.PENDING)
        .forEach(booking -> cancel(booking));
  }

  @Scheduled(fixedDelay = 1000)
  void keepsTheConfirmedOnes() {
    bookings.findByStageNot(Stage.LATE).stream()
        .filter(booking -> booking.stage == Stage.CONFIRMED)
        .forEach(booking -> cancel(booking)); // expect: MissingIdempotencyKey
  }

  private void move(Booking booking, Stage next) {
    if (PAYING.contains(next)) {
      Till.withoutKey(booking.fee);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void movesToAFreeStage() {
    for (Booking booking : bookings.findAll()) {
      move(booking, Stage.PENDING);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void movesToAPayingStage() {
    for (Booking booking : bookings.findAll()) {
      move(booking, Stage.LATE); // expect: MissingIdempotencyKey
    }
  }

  void isAcknowledgedAtOnce(Channel channel, Order order) throws IOException {
    channel.basicConsume("orders", true, (tag, message) -> Till.withoutKey(order), tag -> {});
  }

  void isAcknowledgedLater(Channel channel, Order order) throws IOException {
    channel.basicConsume(
        "orders",
        false,
        (tag, message) -> Till.withoutKey(order), // expect: MissingIdempotencyKey
        tag -> {});
  }

  @Scheduled(fixedDelay = 1000)
  void loadsThePendingOnesAgain() {
    for (Booking booking : bookings.findByStage(Stage.PENDING)) {
      cancel(bookings.findById(booking.id).orElseThrow());
    }
  }

  @Scheduled(fixedDelay = 1000)
  void confirmsThemAndLoadsThemAgain() {
    for (Booking booking : bookings.findByStage(Stage.PENDING)) {
      booking.stage = Stage.CONFIRMED;
      bookings.save(booking);
      cancel(bookings.findById(booking.id).orElseThrow()); // expect: MissingIdempotencyKey
    }
  }

  private void close(Booking booking) {
    if (booking.paid) {
      Till.withoutKey(booking.fee);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void choosesByAFlag() {
    for (Booking booking : bookings.findByPaidFalse()) {
      close(booking);
    }
    for (Booking booking : bookings.findByPaidTrue()) {
      close(booking); // expect: MissingIdempotencyKey
    }
  }

  private static String orRandom(String key) {
    return key == null || key.isBlank() ? Ids.next() : key;
  }

  @Scheduled(fixedDelay = 1000)
  void sendsAColumnThatEveryRowHas() {
    for (Booking booking : bookings.findAll()) {
      Till.charge(booking.fee, orRandom(booking.key));
    }
  }

  @Scheduled(fixedDelay = 1000)
  void sendsAColumnThatMayBeEmpty() {
    for (Booking booking : bookings.findAll()) {
      Till.charge(booking.fee, orRandom(booking.token)); // expect: UnstableKeyInSchedule
    }
  }
}
