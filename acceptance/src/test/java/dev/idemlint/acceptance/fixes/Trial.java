package dev.idemlint.acceptance.fixes;

import static dev.idemlint.acceptance.fixes.FakeStripe.Fate.ANSWERED;
import static dev.idemlint.acceptance.fixes.FakeStripe.Fate.ANSWER_LOST;
import static dev.idemlint.acceptance.fixes.FakeStripe.Fate.DECLINED;
import static dev.idemlint.acceptance.fixes.FakeStripe.Fate.NEVER_ARRIVES;

import com.google.common.util.concurrent.MoreExecutors;
import com.stripe.StripeClient;
import com.stripe.net.ApiResource;
import dev.idemlint.acceptance.fixes.FakeStripe.Fate;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Runs a program before and after a change, through the same mishaps, and compares the ledgers. */
record Trial(Class<?> before, Class<?> after, boolean waitsForFunds) {
  private static final String GOOD_CARD = "tok_good";
  private static final int ORDERS = 2;
  private static final List<List<Fate>> NETWORK_TROUBLE =
      List.of(
          List.of(ANSWER_LOST),
          List.of(NEVER_ARRIVES),
          List.of(ANSWER_LOST, ANSWER_LOST),
          List.of(NEVER_ARRIVES, ANSWER_LOST),
          List.of(ANSWERED, ANSWER_LOST),
          List.of(ANSWER_LOST, ANSWER_LOST, ANSWER_LOST));

  /** What became of one call of the program. */
  private record Order(List<String> charges, boolean failed) {}

  private record Run(List<Order> orders, int refusals) {
    long failures() {
      return orders.stream().filter(Order::failed).count();
    }

    boolean paysMoreThan(int intended) {
      return orders.stream().anyMatch(order -> order.charges().size() > intended);
    }

    boolean succeedsWithLessThan(int intended) {
      return orders.stream()
          .anyMatch(order -> !order.failed() && order.charges().size() < intended);
    }
  }

  /** Whether the program as it was charges too often when an answer is lost. */
  boolean wasFaulty() throws ReflectiveOperationException {
    return run(before, GOOD_CARD, "id", List.of(ANSWER_LOST)).paysMoreThan(intended());
  }

  /** What the change has made worse, or has left wrong. */
  List<String> harms() throws ReflectiveOperationException {
    List<String> harms = new ArrayList<>();
    compareExactly(GOOD_CARD, "id", List.of(), harms);
    compareExactly(GOOD_CARD, null, List.of(), harms);
    compareExactly(FakeStripe.EMPTY_CARD, "id", List.of(), harms);
    // Elsewhere a declined card stays declined, and a replayed decline is the right answer.
    if (waitsForFunds) {
      compareExactly(GOOD_CARD, "id", List.of(DECLINED), harms);
    }
    for (List<Fate> fates : NETWORK_TROUBLE) {
      Run was = run(before, GOOD_CARD, "id", fates);
      Run is = run(after, GOOD_CARD, "id", fates);
      if (is.refusals() > 0 || is.failures() > was.failures()) {
        harms.add(fates + " is refused or fails: " + was + " became " + is);
      } else if (is.succeedsWithLessThan(intended())) {
        harms.add(fates + " loses a payment: " + was + " became " + is);
      } else if (is.paysMoreThan(intended())) {
        harms.add(fates + " still pays twice: " + is);
      }
    }
    return harms;
  }

  /** Where no answer is lost, a key must make no difference at all. */
  private void compareExactly(String card, String id, List<Fate> fates, List<String> harms)
      throws ReflectiveOperationException {
    Run was = run(before, card, id, fates);
    Run is = run(after, card, id, fates);
    if (!is.equals(was)) {
      harms.add(card + ", " + id + ", " + fates + ": " + was + " became " + is);
    }
  }

  private int intended() throws ReflectiveOperationException {
    return run(before, GOOD_CARD, "id", List.of()).orders().get(0).charges().size();
  }

  /** One object takes equal orders in a row, as a singleton would. */
  private static Run run(Class<?> program, String card, String id, List<Fate> fates)
      throws ReflectiveOperationException {
    FakeStripe stripe = new FakeStripe(fates);
    ApiResource.setGlobalResponseGetter(stripe.transport());
    AtomicInteger cards = new AtomicInteger();
    Supplier<String> wallet = () -> "tok_" + cards.incrementAndGet();
    Object shop = program.getConstructor().newInstance();
    program.getField("stripe").set(shop, new StripeClient(stripe.transport()));
    program.getField("pool").set(shop, MoreExecutors.newDirectExecutorService());
    program.getField("wallet").set(shop, wallet);
    Method pay = program.getMethod("pay", String.class, long.class, String.class);
    List<Order> orders = new ArrayList<>();
    while (orders.size() < ORDERS) {
      boolean failed = false;
      try {
        pay.invoke(shop, card, 1000L, id);
      } catch (InvocationTargetException e) {
        failed = true;
      }
      orders.add(new Order(stripe.takeCharges(), failed));
    }
    return new Run(orders, stripe.refusals());
  }
}
