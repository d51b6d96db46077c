package dev.idemlint.acceptance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import com.stripe.net.ApiResource;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a program against a provider whose answers all fail, and judges what it was paid. */
final class Rehearsal {
  /** What makes a framework, or a user, run the entry method again in another process. */
  private static final List<String> RUNS_AGAIN =
      List.of("KafkaListener", "Scheduled", "PostMapping");

  private final Class<?> shop;
  private final Method pay;
  private final int choices;

  /** Takes a class of the form that {@link ProgramText} writes, with so many branches. */
  Rehearsal(Class<?> shop, int choices) {
    this.shop = shop;
    this.choices = choices;
    this.pay =
        Arrays.stream(shop.getMethods())
            .filter(m -> m.getName().equals("pay"))
            .findAny()
            .orElseThrow();
  }

  /** What goes wrong on any path through the program, with or without a decline or a crash. */
  Set<Verdict> verdicts() throws ReflectiveOperationException {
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
    return RUNS_AGAIN.stream().anyMatch(name -> Container.annotation(pay, name) != null);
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

  /** Calls the entry method on new objects, as another process would. */
  private void deliver(FailingProvider provider, Database database, String orderId, int path)
      throws ReflectiveOperationException {
    Object order = pay.getParameterTypes()[0].getConstructor().newInstance();
    Object memo = pay.getParameterTypes()[1].getConstructor().newInstance();
    boolean[] taken = new boolean[choices];
    for (int i = 0; i < choices; i++) {
      taken[i] = (path >> i & 1) == 1;
    }
    set(order, "id", orderId);
    set(order, "cents", orderId.length());
    set(order, "choices", taken);
    Throwable failure = new Container(shop, provider, database).run(pay, order, memo);
    assertThat(Throwables.getRootCause(failure).getMessage())
        .as(shop.getName())
        .containsAnyOf(FailingProvider.LOST, FailingProvider.DECLINED, StorageBlocks.TAKEN);
  }

  private static void set(Object object, String field, Object value)
      throws ReflectiveOperationException {
    object.getClass().getField(field).set(object, value);
  }
}
