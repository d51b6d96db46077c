package loops;

import java.util.List;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A loop whose item picks the code that sends does not send the same request again. */
class Gateways {
  void oneAfterAnother(Order order, List<String> gateways) {
    for (String gateway : gateways) {
      try {
        if (gateway.equals("stripe")) {
          Till.charge(order, Ids.next()); // expect: UnstableKeyInBatch
        }
        return;
      } catch (RuntimeException e) {
        continue;
      }
    }
  }

  void sameOneAgain(Order order, List<String> reasons) {
    for (String reason : reasons) {
      try {
        if (reason.equals("first")) {
          System.out.println("paying");
        }
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (RuntimeException e) {
        continue;
      }
    }
  }
}
