package dev.idemlint.checker;

/** Sources that the tests share. */
public final class Shop {
  public static final String IDS =
      """
      package shop;
      public class Ids {
        public static String next() { return java.util.UUID.randomUUID().toString(); }
      }
      """;

  public static final String GATEWAY =
      """
      package shop;
      public interface Gateway { void charge(long cents, String key) throws Exception; }
      """;

  public static final String STRIPE_GATEWAY =
      """
      package shop;
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      public class StripeGateway implements Gateway {
        @Override
        public void charge(long cents, String key) throws Exception {
          Charge.create(
              java.util.Map.of("amount", cents),
              RequestOptions.builder().setIdempotencyKey(key).build());
        }
      }
      """;

  /** Makes its key on line 6, inside the retry. */
  public static final String FAULTY =
      """
      package shop;
      import org.eclipse.microprofile.faulttolerance.Retry;
      public class Billing {
        Gateway gateway;
        @Retry public void pay(long cents, String given) throws Exception {
          gateway.charge(cents, Ids.next());
        }
      }
      """;

  public static final String FIXED = FAULTY.replace("Ids.next()", "given");

  private Shop() {}
}
