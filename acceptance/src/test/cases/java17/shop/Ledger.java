package shop;

import com.stripe.net.RequestOptions;
import java.util.List;

/** A collaborator that cannot be seen into. */
public interface Ledger {
  List<Order> due();

  List<Order> page(int number);

  String keyOf(String orderId);

  RequestOptions optionsOf(Order order);

  boolean isSettled(String chargeId);

  void note(String text);
}
