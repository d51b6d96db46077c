package values;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import lombok.AllArgsConstructor;
import lombok.Getter;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A key that is a digest is as fresh as what goes into it, on a path that can run. */
class Digests {
  static class Request {
    public String orderId;
    @JsonIgnore public String traceId;

    Request(String orderId, String traceId) {
      this.orderId = orderId;
      this.traceId = traceId;
    }
  }

  private ObjectMapper mapper;

  @Retry
  void withoutTheIgnoredField(Order order) throws IOException {
    byte[] json = mapper.writeValueAsBytes(new Request(order.id(), Ids.next()));
    Till.charge(order, UUID.nameUUIDFromBytes(json).toString());
  }

  static class Note {
    String orderId;
    transient String traceId;

    Note(String orderId, String traceId) {
      this.orderId = orderId;
      this.traceId = traceId;
    }
  }

  @Retry
  void withoutTheTransientField(Order order, Gson gson) {
    String json = gson.toJson(new Note(order.id(), Ids.next()));
    Till.charge(order, UUID.nameUUIDFromBytes(json.getBytes()).toString());
  }

  @Retry
  void ofTheTransientFieldItself(Order order) {
    Till.charge(order, new Note(order.id(), Ids.next()).traceId); // expect: UnstableKeyInRetry
  }

  @Retry
  void ofAFreshField(Order order) throws IOException {
    String fresh = Ids.next(); // expect: UnstableKeyInRetry
    byte[] json = mapper.writeValueAsBytes(new Request(fresh, order.id()));
    Till.charge(order, UUID.nameUUIDFromBytes(json).toString());
  }

  @Retry
  void randomOnlyWithoutTheAlgorithm(Order order) {
    String key;
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(order.id().getBytes());
      key = HexFormat.of().formatHex(digest);
    } catch (NoSuchAlgorithmException e) {
      key = Ids.next();
    }
    Till.charge(order, key);
  }

  @Retry
  void randomAfterAnyFailure(Order order) {
    String key;
    try {
      key = mapper.writeValueAsString(order.id());
    } catch (Exception e) {
      key = Ids.next(); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key);
  }

  @Getter
  @AllArgsConstructor
  static class Transfer {
    private long amount;
    private transient String reference;
  }

  @Retry
  void ofATransientFieldsGetter(Order order) throws IOException {
    String fresh = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, mapper.writeValueAsString(new Transfer(order.cents(), fresh)));
  }

  @Retry
  void byAMapperThatCallsNoGetter(Order order, Gson gson) {
    Till.charge(order, order.id() + gson.toJson(new Transfer(order.cents(), Ids.next())));
  }

  @Retry
  void ofATransientFieldWithNoGetter(Order order) throws IOException {
    Till.charge(order, mapper.writeValueAsString(new Note(order.id(), Ids.next())));
  }
}
