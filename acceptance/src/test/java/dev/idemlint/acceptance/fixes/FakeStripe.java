package dev.idemlint.acceptance.fixes;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.IdempotencyException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.ApiRequest;
import com.stripe.net.RequestOptions;
import com.stripe.net.StripeResponseGetter;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Stands in for the SDK's transport, and treats keys as Stripe does: a known key gets its first
 * answer again, a decline too, and is refused if the parameters differ.
 */
final class FakeStripe {
  static final String EMPTY_CARD = "tok_empty";

  /** What befalls one request. */
  enum Fate {
    ANSWERED,
    /** It is carried out, and its answer is lost. */
    ANSWER_LOST,
    NEVER_ARRIVES,
    /** A good card is declined this once. */
    DECLINED
  }

  private record Answer(String request, boolean paid) {}

  private final Iterator<Fate> fates;
  private final Map<String, Answer> answers = new HashMap<>();
  private final List<String> charges = new ArrayList<>();
  private int refusals;

  /** Requests after those that have a fate are answered. */
  FakeStripe(List<Fate> fates) {
    this.fates = fates.iterator();
  }

  /** The card and amount of each charge since the last call. */
  List<String> takeCharges() {
    List<String> taken = List.copyOf(charges);
    charges.clear();
    return taken;
  }

  int refusals() {
    return refusals;
  }

  StripeResponseGetter transport() {
    return (StripeResponseGetter)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {StripeResponseGetter.class},
            (proxy, method, arguments) -> receive((ApiRequest) arguments[0]));
  }

  private Charge receive(ApiRequest request) throws StripeException {
    Fate fate = fates.hasNext() ? fates.next() : Fate.ANSWERED;
    if (fate == Fate.NEVER_ARRIVES) {
      throw new ApiConnectionException("no connection");
    }
    Answer answer = answer(request, fate == Fate.DECLINED);
    if (fate == Fate.ANSWER_LOST) {
      throw new ApiConnectionException("the answer was lost");
    }
    if (!answer.paid()) {
      throw new CardException("declined", "req", "card_declined", null, null, null, 402, null);
    }
    Charge charge = new Charge();
    charge.setPaid(true);
    charge.setAmount((Long) request.getParams().get("amount"));
    return charge;
  }

  private Answer answer(ApiRequest request, boolean declines) throws IdempotencyException {
    Map<String, Object> parameters = request.getParams();
    RequestOptions options = request.getOptions();
    String key = options == null ? null : options.getIdempotencyKey();
    Answer known = key == null ? null : answers.get(key);
    if (known != null && !known.request().equals(parameters.toString())) {
      refusals++;
      throw new IdempotencyException("other parameters under this key", "req", null, 400);
    }
    if (known != null) {
      return known;
    }
    Object card = parameters.get("source");
    Answer answer = new Answer(parameters.toString(), !declines && !EMPTY_CARD.equals(card));
    answers.put(key, answer);
    if (answer.paid()) {
      charges.add(card + " " + parameters.get("amount"));
    }
    return answer;
  }
}
