package loops;

import java.util.List;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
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

  interface Step {
    void take(Order order);
  }

  @Component
  static class Paying implements Step {
    @Override
    public void take(Order order) {
      Till.charge(order, Ids.next());
    }
  }

  @Component
  static class Steps {
    @Autowired private List<Step> steps;

    void forOneOrder(Order order) {
      for (Step step : steps) {
        step.take(order);
      }
    }

    void forEachOrder(List<Order> orders) {
      for (Order order : orders) {
        for (Step step : steps) {
          step.take(order); // expect: UnstableKeyInBatch
        }
      }
    }
  }
}
