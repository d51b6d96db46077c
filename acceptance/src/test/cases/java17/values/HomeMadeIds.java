package values;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.Calendar;
import java.util.Date;
import java.util.UUID;
import java.util.stream.IntStream;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Ids that a program puts together itself are as fresh as their parts. */
class HomeMadeIds {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  @Retry
  void bigInteger(Order order) {
    Till.charge(order, new BigInteger(130, RANDOM).toString(32)); // expect: UnstableKeyInRetry
  }

  @Retry
  void parsedBigInteger(Order order) {
    Till.charge(order, new BigInteger(order.id(), 16).toString(32));
  }

  @Retry
  void randomLetters(Order order) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      key.append(LETTERS.charAt(RANDOM.nextInt(26))); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key.toString());
  }

  @Retry
  void randomCharacters(Order order) {
    char[] key = new char[20];
    for (int i = 0; i < key.length; i++) {
      key[i] = LETTERS.toCharArray()[RANDOM.nextInt(26)]; // expect: UnstableKeyInRetry
    }
    Till.charge(order, new String(key));
  }

  @Retry
  void streamOfCodePoints(Order order) {
    IntStream letters = RANDOM.ints(20, 'a', 'z'); // expect: UnstableKeyInRetry
    Till.charge(
        order,
        letters
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString());
  }

  @Retry
  void packedUuid(Order order) {
    UUID id = UUID.randomUUID(); // expect: UnstableKeyInRetry
    ByteBuffer bytes = ByteBuffer.wrap(new byte[16]);
    bytes.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
    Till.charge(order, Base64.getUrlEncoder().encodeToString(bytes.array()));
  }

  @Retry
  void copiedBytes(Order order) {
    byte[] key = new byte[8];
    System.arraycopy(Ids.next().getBytes(), 0, key, 0, 8); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + Arrays.toString(key));
  }

  @Retry
  void firstGroup(Order order) {
    Till.charge(order, order.id() + Ids.next().split("-")[0]); // expect: UnstableKeyInRetry
  }

  static class Snowflake {
    private long last;
    private long sequence;

    synchronized long next() {
      long now = System.currentTimeMillis();
      sequence = now == last ? (sequence + 1) & 4095 : 0;
      last = now;
      return now << 22 | sequence;
    }
  }

  @Retry
  void snowflake(Order order, Snowflake ids) {
    Till.charge(order, Long.toString(ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void clockOnlyPicksTheWording(Order order, Instant dueAt, Ledger ledger) {
    ledger.note(Instant.now().isAfter(dueAt) ? "late" : "on time");
    Till.charge(order, order.id());
  }

  @Retry
  void monthOfACalendar(Order order) {
    Calendar now = Calendar.getInstance();
    Till.charge(order, order.id() + now.get(Calendar.YEAR) + now.get(Calendar.MONTH));
  }

  @Retry
  void startOfToday(Order order) {
    Till.charge(order, order.id() + LocalDate.now().atStartOfDay(ZoneOffset.UTC).toEpochSecond());
  }

  @Retry
  void dayOfAText(Order order) {
    Till.charge(order, order.id() + Instant.now().toString().substring(0, 10));
  }

  @Retry
  void lastMonth(Order order) {
    Till.charge(order, order.id() + YearMonth.from(ZonedDateTime.now().minusMonths(1)));
  }

  @Retry
  void formattedDay(Order order) {
    Till.charge(order, String.format("%s-%tF", order.id(), new Date()));
  }
}
