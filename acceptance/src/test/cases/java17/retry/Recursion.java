package retry;

import com.stripe.model.Charge;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A method that calls itself on failure is a retry; one that walks a structure is not. */
class Recursion {
  record Node(Order order, Node next) {}

  Charge fresh(Order order, int left) {
    try {
      return Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    } catch (RuntimeException e) {
      if (left == 0) {
        throw e;
      }
      return fresh(order, left - 1);
    }
  }

  Charge passedDown(Order order, String key, int left) {
    try {
      return Till.charge(order, key);
    } catch (RuntimeException e) {
      if (left == 0) {
        throw e;
      }
      return passedDown(order, key, left - 1);
    }
  }

  void start(Order order) {
    passedDown(order, Ids.next(), 3);
  }

  Charge numbered(Order order, int attempt) {
    try {
      return Till.charge(order, order.id() + "-" + attempt); // expect: UnstableKeyInRetry
    } catch (RuntimeException e) {
      if (attempt == 3) {
        throw e;
      }
      return numbered(order, attempt + 1);
    }
  }

  static class Memo {
    String key;
  }

  Charge remembered(Order order, Memo memo) {
    String made = order.rush() ? Ids.next() : order.id();
    if (memo.key == null) {
      memo.key = made;
    }
    try {
      return Till.charge(order, memo.key);
    } catch (IllegalStateException e) {
      return remembered(order, memo);
    }
  }

  void walk(Node node) {
    if (node != null) {
      Till.charge(node.order(), node.order().id());
      walk(node.next());
    }
  }
}
