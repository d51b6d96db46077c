package values;

import com.google.common.hash.Hashing;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Whatever is computed from a fresh value is fresh, and from stable ones stable. */
class ComputedValues {
  @Retry
  void formatted(Order order) {
    UUID nonce = UUID.randomUUID(); // expect: UnstableKeyInRetry
    Till.charge(order, String.format("%s-%s", order.id(), nonce));
  }

  @Retry
  void formattedFromTheOrder(Order order) {
    Till.charge(order, "%s-%d".formatted(order.id(), order.cents()));
  }

  @Retry
  void appended(Order order) {
    StringBuilder key = new StringBuilder(order.id());
    key.append('-').append(System.nanoTime()); // expect: UnstableKeyInRetry
    Till.charge(order, key.toString());
  }

  @Retry
  void appendedElsewhere(Order order, Ledger ledger) {
    StringBuilder key = new StringBuilder(order.id()).append("-charge");
    StringBuilder line = new StringBuilder(key).append(System.nanoTime());
    ledger.note(line.toString());
    Till.charge(order, key.toString());
  }

  @Retry
  void digested(Order order) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    digest.update(order.id().getBytes());
    digest.update(Ids.next().getBytes()); // expect: UnstableKeyInRetry
    Till.charge(order, Base64.getEncoder().encodeToString(digest.digest()));
  }

  @Retry
  void digestOfTheOrder(Order order) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    Till.charge(order, Base64.getEncoder().encodeToString(digest.digest(order.id().getBytes())));
  }

  @Retry
  void libraryDigest(Order order) {
    String seed = order.id() + Instant.now(); // expect: UnstableKeyInRetry
    Till.charge(order, DigestUtils.sha256Hex(seed));
  }

  @Retry
  void guavaHash(Order order) {
    long now = System.nanoTime(); // expect: UnstableKeyInRetry
    Till.charge(order, Hashing.sha256().newHasher().putLong(now).hash().toString());
  }

  @Retry
  void shortened(Order order) {
    String key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    Till.charge(order, key.replace("-", "").substring(0, 10).toUpperCase(Locale.ROOT));
  }

  @Retry
  void namedAfterTheClock(Order order) {
    byte[] name = (order.id() + System.nanoTime()).getBytes(); // expect: UnstableKeyInRetry
    Till.charge(order, UUID.nameUUIDFromBytes(name).toString());
  }

  @Retry
  void joined(Order order) {
    Till.charge(order, String.join(":", order.id(), Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void hashed(Order order) {
    int hash = Objects.hash(order.id(), Instant.now()); // expect: UnstableKeyInRetry
    Till.charge(order, Integer.toHexString(hash));
  }

  @Retry
  void compoundAssignment(Order order) {
    String key = order.id();
    key += Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, key);
  }

  @Retry
  void collaboratorsAnswer(Order order, Ledger ledger) {
    Till.charge(order, ledger.keyOf(order.id() + Ids.next()));
  }

  @Retry
  void pureDespiteItsName(Order order) {
    Till.charge(order, generateRandomKey(order));
  }

  @Retry
  void freshDespiteItsName(Order order) {
    Till.charge(order, stableKey(order)); // expect: UnstableKeyInRetry
  }

  private static String generateRandomKey(Order order) {
    return "charge-" + order.id();
  }

  private static String stableKey(Order order) {
    return order.id() + System.nanoTime();
  }
}
