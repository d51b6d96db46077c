package dev.idemlint.acceptance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import com.stripe.net.ApiResource;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a program against a provider whose answers all fail, and judges what it was paid. */
public final class Rehearsal {
  /** What makes a framework, or a user, run the entry method again in another process. */
  private static final List<String> RUNS_AGAIN =
      List.of("KafkaListener", "Scheduled", "PostMapping");

  private final Class<?> shop;
  private final Method pay;
  private final int choices;
  private final Object singleton;

  /** Takes a class whose public method {@code pay} is its entry, and has so many branches. */
  public Rehearsal(Class<?> shop, int choices) throws ReflectiveOperationException {
    this.singleton =
        Container.annotation(shop, "Service") == null ? null : shop.getConstructor().newInstance();
    this.shop = shop;
    this.choices = choices;
    this.pay =
        Arrays.stream(shop.getMethods())
            .filter(m -> m.getName().equals("pay"))
            .findAny()
            .orElseThrow();
  }

  /** What goes wrong on any path through the program, with or without a decline or a crash. */
  public Set<Verdict> verdicts() throws ReflectiveOperationException {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    for (int path = 0; path < 1 << choices; path++) {
      for (boolean declines : List.of(false, true)) {
        for (boolean crashes : runsAgain() ? List.of(false, true) : List.of(false)) {
          List<Optional<String>> charges = chargesFor("first", path, declines, crashes);
          if (charges.size() > 1) {
            verdicts.add(charges.contains(Optional.empty()) ? Verdict.MISSING : Verdict.UNSTABLE);
          } else if (!declines && isShared(charges.get(0), path)) {
            verdicts.add(Verdict.SHARED);
          }
        }
      }
    }
    return verdicts;
  }

  private boolean isShared(Optional<String> key, int path) throws ReflectiveOperationException {
    return key.isPresent() && chargesFor("second", path, false, false).contains(key);
  }

  private boolean runsAgain() {
    boolean isBatch = List.of(pay.getParameterTypes()).contains(List.class);
    return isBatch || RUNS_AGAIN.stream().anyMatch(name -> Container.annotation(pay, name) != null);
  }

  /**
   * The keys of the charges that one order leads to.
   *
   * @param crashes whether the first process dies as soon as it has made a charge
   */
  private List<Optional<String>> chargesFor(
      String orderId, int path, boolean declines, boolean crashes)
      throws ReflectiveOperationException {
    Database database = new Database();
    List<Database> atEachCharge = new ArrayList<>();
    FailingProvider provider =
        new FailingProvider(declines, () -> atEachCharge.add(database.afterACrash()));
    ApiResource.setGlobalResponseGetter(provider.asStripe());
    deliver(provider, database, orderId, path);
    if (runsAgain()) {
      deliver(
          provider,
          crashes && !atEachCharge.isEmpty() ? atEachCharge.get(0) : database,
          orderId,
          path);
    }
    return provider.charges();
  }

  /** Calls the entry method on new objects, as another process would, or on the one singleton. */
  private void deliver(FailingProvider provider, Database database, String orderId, int path)
      throws ReflectiveOperationException {
    Object bean = singleton != null ? singleton : shop.getConstructor().newInstance();
    List<Object> arguments = new ArrayList<>();
    for (Class<?> type : pay.getParameterTypes()) {
      arguments.add(argument(type, orderId, path));
    }
    Throwable failure = new Container(bean, provider, database).run(pay, arguments.toArray());
    assertThat(Throwables.getRootCause(failure).getMessage())
        .as(shop.getName())
        .containsAnyOf(FailingProvider.LOST, FailingProvider.DECLINED, StorageBlocks.TAKEN);
  }

  private Object argument(Class<?> type, String orderId, int path)
      throws ReflectiveOperationException {
    return switch (type.getName()) {
      case "java.lang.String" -> "the caller's key for " + orderId;
      case "shop.Order" -> shopOrder(orderId);
      case "java.util.List" -> List.of(shopOrder(orderId));
      case "shop.Ledger" -> {
        List<Object> due = List.of(shopOrder(orderId));
        yield Proxy.newProxyInstance(
            type.getClassLoader(), new Class<?>[] {type}, (proxy, method, none) -> due);
      }
      default ->
          type.getSimpleName().equals("Order")
              ? generatedOrder(type, orderId, path)
              : type.getConstructor().newInstance();
    };
  }

  /** All orders have one amount, as the orders of a subscription do. */
  private Object shopOrder(String id) throws ReflectiveOperationException {
    return shop.getClassLoader()
        .loadClass("shop.Order")
        .getConstructor(String.class, long.class, String.class, boolean.class)
        .newInstance(id, 999L, "customer of " + id, false);
  }

  private Object generatedOrder(Class<?> type, String id, int path)
      throws ReflectiveOperationException {
    boolean[] taken = new boolean[choices];
    for (int i = 0; i < choices; i++) {
      taken[i] = (path >> i & 1) == 1;
    }
    Object order = type.getConstructor().newInstance();
    type.getField("id").set(order, id);
    type.getField("cents").set(order, id.length());
    type.getField("choices").set(order, taken);
    return order;
  }
}
