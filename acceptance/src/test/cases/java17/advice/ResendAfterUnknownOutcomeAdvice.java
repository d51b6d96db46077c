package advice;

import shop.Ids;
import shop.Order;
import shop.Till;

/** A handler that pays again, and what to do about it. */
class ResendAfterUnknownOutcomeAdvice {
  public static class Fault {
    public void pay(Order order, String key) {
      try {
        Till.charge(order, key);
      } catch (IllegalStateException e) {
        Till.charge(order, key + "-retry"); // expect: ResendAfterUnknownOutcome
      }
    }
  }

  /** Help: "Send both with one key" */
  public static class Followed {
    public void pay(Order order, String key) {
      try {
        Till.charge(order, key);
      } catch (IllegalStateException e) {
        Till.charge(order, key);
      }
    }
  }

  public static class TemptedByNoKey {
    public void pay(Order order, String key) {
      try {
        Till.charge(order, key);
      } catch (IllegalStateException e) {
        Till.withoutKey(order); // expect: ResendAfterUnknownOutcome
      }
    }
  }

  public static class TemptedByAFreshKey {
    public void pay(Order order, String key) {
      try {
        Till.charge(order, key);
      } catch (IllegalStateException e) {
        Till.charge(order, Ids.next()); // expect: ResendAfterUnknownOutcome
      }
    }
  }
}
