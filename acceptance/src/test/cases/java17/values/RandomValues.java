package values;

import cn.hutool.core.util.IdUtil;
import com.aventrix.jnanoid.jnanoid.NanoIdUtils;
import com.fasterxml.uuid.Generators;
import com.github.f4b6a3.ulid.UlidCreator;
import com.github.f4b6a3.uuid.UuidCreator;
import io.azam.ulidj.ULID;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.RandomStringUtils;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.util.IdGenerator;
import shop.Order;
import shop.Till;

/** Random values and id generators are fresh; values named after their input are not. */
class RandomValues {
  private final Random random = new Random();
  private final SecureRandom secure = new SecureRandom();

  @Retry
  void uuid(Order order) {
    Till.charge(order, UUID.randomUUID().toString()); // expect: UnstableKeyInRetry
  }

  @Retry
  void uuidOfTheOrder(Order order) {
    Till.charge(order, UUID.nameUUIDFromBytes(order.id().getBytes()).toString());
  }

  @Retry
  void parsedUuid(Order order) {
    Till.charge(order, UUID.fromString(order.id()).toString());
  }

  @Retry
  void random(Order order) {
    Till.charge(order, order.id() + random.nextInt()); // expect: UnstableKeyInRetry
  }

  @Retry
  void seededByTheOrder(Order order) {
    Till.charge(order, "k" + new Random(order.id().hashCode()).nextLong());
  }

  @Retry
  void threadLocalRandom(Order order) {
    long salt = ThreadLocalRandom.current().nextLong(); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + salt);
  }

  @Retry
  void mathRandom(Order order) {
    Till.charge(order, order.id() + Math.random()); // expect: UnstableKeyInRetry
  }

  @Retry
  void filledArray(Order order) {
    byte[] bytes = new byte[16];
    secure.nextBytes(bytes); // expect: UnstableKeyInRetry
    Till.charge(order, HexFormat.of().formatHex(bytes));
  }

  @Retry
  void commonsLang(Order order) {
    String key = RandomStringUtils.secure().nextAlphabetic(20); // expect: UnstableKeyInRetry
    Till.charge(order, key);
  }

  @Retry
  void timeBased(Order order) {
    UUID key = Generators.timeBasedGenerator().generate(); // expect: UnstableKeyInRetry
    Till.charge(order, key.toString());
  }

  @Retry
  void nameBased(Order order) {
    Till.charge(order, Generators.nameBasedGenerator().generate(order.id()).toString());
  }

  @Retry
  void uuidCreator(Order order) {
    UUID key = UuidCreator.getTimeOrderedEpoch(); // expect: UnstableKeyInRetry
    Till.charge(order, key.toString());
  }

  @Retry
  void uuidCreatorByName(Order order) {
    Till.charge(order, UuidCreator.getNameBasedSha1(order.id()).toString());
  }

  @Retry
  void ulidCreator(Order order) {
    Till.charge(order, UlidCreator.getUlid().toString()); // expect: UnstableKeyInRetry
  }

  @Retry
  void ulid(Order order) {
    Till.charge(order, ULID.random()); // expect: UnstableKeyInRetry
  }

  @Retry
  void nanoId(Order order) {
    Till.charge(order, NanoIdUtils.randomNanoId()); // expect: UnstableKeyInRetry
  }

  @Retry
  void hutool(Order order) {
    Till.charge(order, IdUtil.fastSimpleUUID()); // expect: UnstableKeyInRetry
  }

  @Retry
  void springGenerator(Order order, IdGenerator ids) {
    Till.charge(order, ids.generateId().toString()); // expect: UnstableKeyInRetry
  }
}
