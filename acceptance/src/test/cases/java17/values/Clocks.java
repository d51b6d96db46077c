package values;

import java.text.SimpleDateFormat;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

/** A clock is fresh unless it is cut down to a day or coarser. */
class Clocks {
  private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("yyyy-MM");
  private static final DateTimeFormatter SECOND = DateTimeFormatter.ofPattern("yyyyMMddHHmmss");

  @Retry
  void millis(Order order) {
    Till.charge(order, order.id() + System.currentTimeMillis()); // expect: UnstableKeyInRetry
  }

  @Retry
  void nanos(Order order) {
    Till.charge(order, order.id() + System.nanoTime()); // expect: UnstableKeyInRetry
  }

  @Retry
  void instant(Order order) {
    Till.charge(order, order.id() + Instant.now()); // expect: UnstableKeyInRetry
  }

  @Retry
  void date(Order order) {
    Till.charge(order, order.id() + new Date().getTime()); // expect: UnstableKeyInRetry
  }

  @Retry
  void givenDate(Order order, long placedAt) {
    Till.charge(order, order.id() + new Date(placedAt));
  }

  @Retry
  void injectedClock(Order order, Clock clock) {
    Till.charge(order, order.id() + clock.millis()); // expect: UnstableKeyInRetry
  }

  @Retry
  void formattedToTheSecond(Order order) {
    String stamp = LocalDateTime.now().format(SECOND); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + stamp);
  }

  @Retry
  void formattedToTheMonth(Order order) {
    Till.charge(order, order.id() + LocalDateTime.now().format(MONTH));
  }

  @Retry
  void formatterFirst(Order order) {
    Till.charge(order, order.id() + MONTH.format(ZonedDateTime.now()));
  }

  @Retry
  void isoDate(Order order) {
    Till.charge(order, order.id() + LocalDateTime.now().format(DateTimeFormatter.ISO_LOCAL_DATE));
  }

  @Retry
  void oldFormatToTheDay(Order order) {
    Till.charge(order, order.id() + new SimpleDateFormat("yyyyMMdd").format(new Date()));
  }

  @Retry
  void oldFormatToTheMinute(Order order) {
    Date now = new Date(); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + new SimpleDateFormat("yyyyMMddHHmm").format(now));
  }

  @Retry
  void cutToTheMinute(Order order) {
    Instant now = Instant.now(); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + now.truncatedTo(ChronoUnit.MINUTES));
  }

  @Retry
  void cutToTheDay(Order order) {
    Till.charge(order, order.id() + Instant.now().truncatedTo(ChronoUnit.DAYS));
  }

  @Retry
  void dayOfAnInstant(Order order, Clock clock) {
    Till.charge(order, order.id() + clock.instant().atZone(ZoneOffset.UTC).toLocalDate());
  }

  @Retry
  void dividedDownToDays(Order order) {
    Till.charge(order, order.id() + System.currentTimeMillis() / 86_400_000L);
  }

  @Retry
  void dividedDownToSeconds(Order order) {
    long seconds = System.currentTimeMillis() / 1000; // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + seconds);
  }

  @Retry
  void periods(Order order, Clock clock) {
    Till.charge(order, order.id() + YearMonth.now() + LocalDate.now(clock) + Year.now());
  }

  @Retry
  void daysSinceTheEpoch(Order order) {
    Till.charge(order, order.id() + System.currentTimeMillis() / TimeUnit.DAYS.toMillis(1));
  }
}
