package names;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import shop.Till;

/** A request varies with a field of any type. */
class AnyNumberType {
  private long asLong;
  private int asInt;
  private Long boxed;
  private double asDouble;

  AnyNumberType(int cents) {
    asLong = cents;
    asInt = cents;
    boxed = (long) cents;
    asDouble = cents;
  }

  private static void charge(long cents, String key) throws StripeException {
    Charge.create(ChargeCreateParams.builder().setAmount(cents).build(), Till.keyed(key));
  }

  void withALong() throws StripeException {
    charge(asLong, "a"); // expect: SharedIdempotencyKey
  }

  void withAnInt() throws StripeException {
    charge(asInt, "b"); // expect: SharedIdempotencyKey
  }

  void withABoxedLong() throws StripeException {
    charge(boxed, "c"); // expect: SharedIdempotencyKey
  }

  void withADouble() throws StripeException {
    charge(Math.round(asDouble), "d"); // expect: SharedIdempotencyKey
  }

  void withALiteral() throws StripeException {
    charge(Math.round(4.2), "e");
  }
}
