package flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/**
 * Values are followed through maps, lists, arrays and Optional; constant map keys are told apart.
 */
class Containers {
  private static final String KEY = "key";

  @Retry
  void mapEntry(Order order) {
    Map<String, String> context = new HashMap<>();
    context.put(KEY, Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, context.get("key"));
  }

  @Retry
  void siblingEntry(Order order) {
    Map<String, String> context = new HashMap<>();
    context.put("trace", Ids.next());
    context.put(KEY, order.id());
    Till.charge(order, context.get(KEY));
  }

  @Retry
  void immutableMap(Order order) {
    var context = Map.of("trace", order.id(), KEY, Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, context.get(KEY));
  }

  @Retry
  void siblingInACopiedMap(Order order) {
    var context = new HashMap<>(Map.of("trace", Ids.next(), KEY, order.id()));
    Till.charge(order, context.get(KEY));
  }

  @Retry
  void mapDefault(Order order, Map<String, String> given) {
    Till.charge(order, given.getOrDefault(KEY, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void list(Order order) {
    List<String> parts = new ArrayList<>();
    parts.add(order.id());
    parts.add(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, String.join("-", parts));
  }

  @Retry
  void stableList(Order order) {
    Till.charge(order, String.join("-", List.of(order.customer(), order.id())));
  }

  @Retry
  void streamOfParts(Order order) {
    var parts = Stream.of(order.id(), Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, parts.map(String::trim).collect(Collectors.joining("-")));
  }

  @Retry
  void array(Order order) {
    String[] keys = {Ids.next()}; // expect: UnstableKeyInRetry
    Till.charge(order, keys[0]);
  }

  @Retry
  void optionalFallback(Order order, Optional<String> key) {
    Till.charge(order, key.orElseGet(() -> Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void optionalMapped(Order order) {
    var key = Optional.of(UUID.randomUUID()); // expect: UnstableKeyInRetry
    Till.charge(order, key.map(UUID::toString).orElseThrow());
  }

  @Retry
  void optionalOfTheOrder(Order order, String key) {
    Till.charge(order, Optional.ofNullable(key).map(String::trim).orElse(order.id()));
  }
}
