package shared;

import com.google.common.hash.Hashing;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;
import lombok.Data;
import org.springframework.beans.BeanUtils;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A key is not constant just because the way in which its input arrives cannot be followed. */
class NotConstant {
  @Entity
  @Data
  static class Row {
    @Id private String id;
  }

  @Data
  static class Form {
    private String reference = "none";
  }

  private jakarta.inject.Provider<EntityManager> entities;
  private Ledger ledger;

  private Optional<Row> find(String id) {
    return entities
        .get()
        .createQuery("from Row where id = :id", Row.class)
        .setParameter("id", id)
        .getResultList()
        .stream()
        .findFirst();
  }

  void mappedQueryResult(Order order) {
    Till.charge(order, "auth-" + find(order.id()).map(row -> row).orElseThrow().getId());
  }

  void copiedIntoAnArray(Order order) {
    byte[] part = new byte[8];
    System.arraycopy(order.id().getBytes(), 0, part, 0, 8);
    Till.charge(order, "k" + HexFormat.of().formatHex(part));
  }

  void readIntoAnArray(Order order, InputStream in) throws IOException {
    byte[] part = new byte[8];
    in.read(part);
    Till.charge(order, "k" + Arrays.toString(part));
  }

  void drawnFromABuffer(Order order, ByteBuffer buffer) {
    byte[] part = new byte[8];
    buffer.get(part);
    Till.charge(order, "k" + new String(part));
  }

  void writtenToAStream(Order order) {
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes(order.id().getBytes());
    Till.charge(order, "k" + UUID.nameUUIDFromBytes(bytes.toByteArray()));
  }

  void writtenToAWriter(Order order) {
    StringWriter key = new StringWriter();
    key.write("k");
    key.write(order.id());
    Till.charge(order, key.toString());
  }

  void checksum(Order order) {
    CRC32 sum = new CRC32();
    sum.update(order.id().getBytes());
    Till.charge(order, "k" + sum.getValue());
  }

  void hasher(Order order) {
    var hasher = Hashing.sha256().newHasher();
    hasher.putUnencodedChars(order.id());
    Till.charge(order, "k" + hasher.hash());
  }

  void filledByReflection(Order order, Object request) {
    Form form = new Form();
    BeanUtils.copyProperties(request, form);
    Till.charge(order, "k" + form.getReference());
  }

  void sortedFields(Order order) {
    StringBuilder key = new StringBuilder("k");
    new TreeMap<>(order.fields()).forEach((name, value) -> key.append(name).append(value));
    Till.charge(order, key.toString());
  }

  void characterByCharacter(Order order) {
    char[] key = new char[8];
    for (int i = 0; i < key.length; i++) {
      key[i] = order.id().charAt(i);
    }
    Till.charge(order, "k" + new String(key));
  }

  void replacedInATemplate(Order order) {
    Till.charge(order, "charge-{id}".replace("{id}", order.id()));
  }

  void replacedInABuilder(Order order) {
    StringBuilder key = new StringBuilder("charge-?");
    key.replace(7, 8, order.id());
    Till.charge(order, key.toString());
  }

  void setByACallback(Order order) {
    AtomicReference<String> key = new AtomicReference<>("none");
    Optional.of(order).ifPresent(given -> key.set(given.id()));
    Till.charge(order, key.get());
  }

  interface KeyParts {
    void describe(Order order, StringBuilder key);

    void describe(Order order, List<String> parts);
  }

  void appendedOutOfSight(Order order, KeyParts parts) {
    StringBuilder key = new StringBuilder("charge-");
    parts.describe(order, key);
    Till.charge(order, key.toString());
  }

  void listedOutOfSight(Order order, KeyParts parts) {
    List<String> all = new ArrayList<>(List.of("charge"));
    parts.describe(order, all);
    Till.charge(order, String.join("-", all));
  }

  void onlyItsTextGoesOutOfSight(Order order) {
    StringBuilder key = new StringBuilder("charge-");
    ledger.note(key.toString());
    Till.charge(order, key.toString()); // expect: SharedIdempotencyKey
  }

  void fromTheEnvironment(Order order) {
    Till.charge(order, "k" + System.getenv("RUN_ID"));
  }

  static class Mutable {
    private String key = "unset";

    void begin(Order order) {
      key = order.id();
    }

    void pay(Order order) {
      Till.charge(order, key);
    }
  }

  static class Bound {
    public String key = "";

    void pay(Order order) {
      Till.charge(order, "k" + key);
    }
  }
}
