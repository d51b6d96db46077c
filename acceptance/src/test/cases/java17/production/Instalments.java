package production;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Transfer;
import com.stripe.param.ChargeCreateParams;
import java.time.YearMonth;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A loop that counts is a batch if each pass asks for something else. */
class Instalments {
  private Ledger ledger;

  void byNumber(Order order, int count) {
    for (int part = 1; part <= count; part++) {
      Order share =
          new Order(order.id() + "/" + part, order.cents() / count, order.customer(), false);
      Till.charge(share, share.id());
    }
  }

  void describedByNumber(Order order, int count) throws StripeException {
    for (int part = 1; part <= count; part++) {
      var params =
          ChargeCreateParams.builder()
              .setAmount(order.cents())
              .setDescription("part " + part)
              .build();
      Charge.create(params, Till.keyed(order.id() + "/" + part));
    }
  }

  void inChunks(Order order) {
    long left = order.cents();
    while (left > 0) {
      long chunk = Math.min(left, 100_000);
      Order share = new Order(order.id(), chunk, order.customer(), false);
      Till.charge(share, Ids.next()); // expect: UnstableKeyInBatch
      left -= chunk;
    }
  }

  void byMonth(Order order, YearMonth from, YearMonth to) throws StripeException {
    for (YearMonth month = from; !month.isAfter(to); month = month.plusMonths(1)) {
      var params =
          ChargeCreateParams.builder()
              .setAmount(order.cents())
              .setDescription(month.toString())
              .build();
      Charge.create(params, Till.keyed(order.id() + month));
    }
  }

  void byRange(List<Order> orders) {
    IntStream.range(0, orders.size())
        .mapToObj(orders::get)
        .forEach(order -> Till.charge(order, order.id()));
  }

  void byIterator(Iterator<Order> orders) {
    while (orders.hasNext()) {
      Till.charge(orders.next(), Ids.next()); // expect: UnstableKeyInBatch
    }
  }

  void byEntry(Map<String, Long> shares, Order order) throws StripeException {
    for (var share : shares.entrySet()) {
      Map<String, Object> params =
          Map.of("destination", share.getKey(), "amount", share.getValue());
      Transfer.create(params, Till.keyed(order.id() + share.getKey()));
    }
  }

  void byEntryWithTheOrdersKey(Map<String, Long> shares, Order order) throws StripeException {
    for (var share : shares.entrySet()) {
      Map<String, Object> params =
          Map.of("destination", share.getKey(), "amount", share.getValue());
      Transfer.create(params, Till.keyed(order.id())); // expect: SharedIdempotencyKey
    }
  }

  void onlyTheFirstMatch(List<Order> orders, String key) {
    for (Order order : orders) {
      if (order.rush()) {
        Till.charge(order, key);
        return;
      }
    }
  }

  void loopBeforeThePayment(List<Order> lines, Order order) {
    long cents = 0;
    for (Order line : lines) {
      cents += line.cents();
    }
    Till.charge(new Order(order.id(), cents, order.customer(), false), Ids.next());
  }
}
