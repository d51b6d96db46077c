package flow;

import java.util.UUID;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.Value;
import lombok.With;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Hand-written builders and Lombok's generated members carry values field by field. */
class Builders {
  @Value
  @Builder(toBuilder = true)
  @With
  static class Request {
    String key;
    String traceId;
  }

  @Getter
  @Builder
  static class Defaulted {
    @Builder.Default private String key = UUID.randomUUID().toString();
    private String orderId;
  }

  @Data
  static class Mutable {
    private String key;
    private String traceId;
  }

  @RequiredArgsConstructor
  static class Sender {
    private final String key;

    void send(Order order) {
      Till.charge(order, key);
    }
  }

  static class Draft {
    private String key;
    private String traceId;

    Draft key(String key) {
      this.key = key;
      return this;
    }

    Draft traceId(String traceId) {
      this.traceId = traceId;
      return this;
    }

    void send(Order order) {
      Till.charge(order, key);
    }
  }

  @Retry
  void handWritten(Order order) {
    new Draft().key(Ids.next()).traceId("web").send(order); // expect: UnstableKeyInRetry
  }

  @Retry
  void handWrittenSibling(Order order) {
    new Draft().key(order.id()).traceId(Ids.next()).send(order);
  }

  @Retry
  void builder(Order order) {
    var request = Request.builder().key(Ids.next()).build(); // expect: UnstableKeyInRetry
    Till.charge(order, request.getKey());
  }

  @Retry
  void builderSibling(Order order) {
    var request = Request.builder().key(order.id()).traceId(Ids.next()).build();
    Till.charge(order, request.getKey());
  }

  @Retry
  void copied(Order order, Request request) {
    var copy = request.toBuilder().key(Ids.next()).build(); // expect: UnstableKeyInRetry
    Till.charge(order, copy.getKey());
  }

  @Retry
  void copiedWithATrace(Order order, Request request) {
    Till.charge(order, request.withTraceId(Ids.next()).getKey());
  }

  @Retry
  void builderDefault(Order order) {
    var request = Defaulted.builder().orderId(order.id()).build(); // expect: UnstableKeyInRetry
    Till.charge(order, request.getKey());
  }

  @Retry
  void builderDefaultReplaced(Order order) {
    Till.charge(order, Defaulted.builder().key(order.id()).build().getKey());
  }

  @Retry
  void setter(Order order) {
    Mutable request = new Mutable();
    request.setKey(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, request.getKey());
  }

  @Retry
  void siblingSetter(Order order) {
    Mutable request = new Mutable();
    request.setKey(order.id());
    request.setTraceId(Ids.next());
    Till.charge(order, request.getKey());
  }

  @Retry
  void constructor(Order order) {
    new Sender(Ids.next()).send(order); // expect: UnstableKeyInRetry
  }
}
