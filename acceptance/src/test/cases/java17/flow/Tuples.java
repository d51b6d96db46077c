package flow;

import com.stripe.model.Charge;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lombok.Data;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.commons.lang3.tuple.Triple;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.beans.BeanUtils;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;
import shop.Till;

/** The sides of a pair are told apart, and copied properties keep their values. */
class Tuples {
  @Data
  static class Form {
    private String reference;
    private String traceId;
  }

  @Data
  static class Draft {
    private String reference;
    private String traceId;
  }

  @Retry
  void entry(Order order) {
    Till.charge(order, Map.entry(Ids.next(), order.id()).getValue());
  }

  @Retry
  void stableSideOfAnEntry(Order order) {
    Till.charge(order, Map.entry(order.id(), Ids.next()).getKey());
  }

  @Retry
  void freshSideOfAnEntry(Order order) {
    Till.charge(order, Map.entry(Ids.next(), order.id()).getKey()); // expect: UnstableKeyInRetry
  }

  private static void chargeByKey(Order order, Map.Entry<String, String> entry) {
    Till.charge(order, entry.getKey());
  }

  @Retry
  void entriesThatAreHandedOn(Order order) {
    chargeByKey(order, new AbstractMap.SimpleImmutableEntry<>(order.id(), Ids.next()));
  }

  @Retry
  void freshEntryThatIsHandedOn(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    chargeByKey(order, new AbstractMap.SimpleEntry<>(key, order.id()));
  }

  @Retry
  void keysOfAMapOfFreshValues(Order order) {
    Map<Order, String> traces = new HashMap<>();
    traces.put(order, Ids.next());

    for (Map.Entry<Order, String> one : traces.entrySet()) {
      Till.charge(one.getKey(), "order-" + one.getKey());
    }
  }

  @Retry
  void freshValuesOfAMap(Order order) {
    Map<Order, String> keys = new HashMap<>();
    keys.put(order, Ids.next()); // expect: UnstableKeyInRetry
    for (Map.Entry<Order, String> one : keys.entrySet()) {
      Till.charge(one.getKey(), one.getValue());
    }
  }

  @Retry
  void freshInAPair(Order order) {
    Till.charge(order, Pair.of(Ids.next(), order.id()).getLeft()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshInAPairAsAnEntry(Order order) {
    Till.charge(order, Pair.of(order.id(), Ids.next()).getValue()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableInAPairAsAnEntry(Order order) {
    chargeByKey(order, Pair.of(order.id(), Ids.next()));
  }

  @Retry
  void pair(Order order) {
    Till.charge(order, Pair.of(Ids.next(), order.id()).getRight());
  }

  @Retry
  void triple(Order order) {
    Till.charge(order, Triple.of(Ids.next(), order.id(), Ids.next()).getMiddle());
  }

  @Retry
  void freshInATriple(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, Triple.of(order.id(), key, 1).getMiddle());
  }

  @Retry
  void springsPair(Order order) {
    Till.charge(order, org.springframework.data.util.Pair.of(order.id(), Ids.next()).getFirst());
  }

  @Retry
  void freshInSpringsPair(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, org.springframework.data.util.Pair.of(key, order.id()).getFirst());
  }

  @Retry
  void freshInReactorsTuple(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, reactor.util.function.Tuples.of(order.id(), key).getT2());
  }

  @Retry
  void throughALocalStack(Order order) {
    java.util.Deque<String> keys = new java.util.ArrayDeque<>();
    keys.push(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, keys.pop());
  }

  @Retry
  void position(Order order) {
    Till.charge(order, List.of(Ids.next(), order.id()).get(1));
  }

  @Retry
  void freshPosition(Order order) {
    Till.charge(order, List.of(Ids.next(), order.id()).get(0)); // expect: UnstableKeyInRetry
  }

  Mono<Charge> zipped(Order order) {
    return Mono.zip(Mono.fromSupplier(Ids::next), Mono.just(order.id()))
        .map(both -> Till.charge(order, both.getT2()))
        .retry(2);
  }

  @Retry
  void copiedProperty(Order order) {
    Form form = new Form();
    form.setReference(Ids.next()); // expect: UnstableKeyInRetry
    Draft draft = new Draft();
    BeanUtils.copyProperties(form, draft);
    Till.charge(order, draft.getReference());
  }

  @Retry
  void copiedSibling(Order order) {
    Form form = new Form();
    form.setReference(order.id());
    form.setTraceId(Ids.next());
    Draft draft = new Draft();
    BeanUtils.copyProperties(form, draft);
    Till.charge(order, draft.getReference());
  }
}
