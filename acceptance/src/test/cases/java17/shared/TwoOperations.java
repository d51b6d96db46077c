package shared;

import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Payout;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A provider refuses a second operation under the first one's key. */
class TwoOperations {
  private static void share(Order order, String key) throws StripeException {
    Transfer.create(order.fields(), Till.keyed(key));
  }

  void oneKeyThroughHelpers(Order order) throws StripeException {
    Till.charge(order, "order-" + order.id());
    share(order, "order-" + order.id()); // expect: SharedIdempotencyKey
  }

  void aKeyEach(Order order) throws StripeException {
    Till.charge(order, "order-" + order.id());
    share(order, "share-" + order.id());
  }

  void oneSetOfOptions(Order order) throws StripeException {
    RequestOptions options = Till.keyed(Ids.next());
    Charge.create(order.params(), options);
    Payout.create(order.fields(), options); // expect: SharedIdempotencyKey
  }

  void optionsReusedForARead(Order order) throws StripeException {
    RequestOptions options = Till.keyed(order.id());
    Charge.retrieve(Charge.create(order.params(), options).getId(), options);
  }

  void eitherOperation(Order order) throws StripeException {
    if (order.rush()) {
      Till.charge(order, order.id());
      return;
    }
    share(order, order.id());
  }

  void keysThatMayDiffer(Order order, String first, String second) throws StripeException {
    Till.charge(order, first);
    share(order, second);
  }

  private static void withCard(Order order, String card, String key) throws StripeException {
    var params = ChargeCreateParams.builder().setAmount(order.cents()).setSource(card);
    Charge.create(params.build(), Till.keyed(key));
  }

  void spareCard(Order order, String card, String spare) throws StripeException {
    try {
      withCard(order, card, order.id());
    } catch (CardException e) {
      withCard(order, spare, order.id()); // expect: SharedIdempotencyKey
    }
  }

  void spareCardWithItsOwnKey(Order order, String card, String spare) throws StripeException {
    try {
      withCard(order, card, order.id() + card);
    } catch (CardException e) {
      withCard(order, spare, order.id() + spare);
    }
  }
}
