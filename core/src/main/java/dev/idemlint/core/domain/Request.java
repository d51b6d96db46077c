package dev.idemlint.core.domain;

import java.util.List;

/**
 * What a call sends.
 *
 * @param operation how a report names it, such as {@code Charge.create}
 * @param api the provider and the resource, by which a look-up is tied to it
 * @param keys nodes of origin {@code KEY}: its keys and its references
 * @param hidden whether its options or headers come from code that cannot be seen
 * @param content what it says, without its key, headers and credentials
 * @param url null as a constant, for an SDK's call
 * @param ownKey the request object in which the SDK keeps a random key, or null as a constant
 * @param provided the keys that the client's interceptors add to it
 */
public record Request(
    String operation,
    String api,
    Channel channel,
    Payment payment,
    List<Node> keys,
    boolean hidden,
    Value content,
    Value url,
    Value ownKey,
    List<ProvidedKey> provided) {
  /** What carries the request. */
  public enum Channel {
    SDK,
    HTTP,
    /** An interceptor hands it on towards the network. */
    ONWARD,
    /** No send is in sight: setting the key stands for one. */
    IMPLIED
  }

  /** A request of which only its keys are known. */
  public static Request carrying(
      List<Node> keys, String operation, Channel channel, Value content) {
    return new Request(
        operation,
        "",
        channel,
        Payment.BY_KEY_ALONE,
        keys,
        false,
        content,
        Constant.NULL,
        Constant.NULL,
        List.of());
  }

  public Request with(Payment other) {
    return new Request(
        operation, api, channel, other, keys, hidden, content, url, ownKey, provided);
  }

  public Request through(List<ProvidedKey> added) {
    return new Request(
        operation, api, channel, payment, keys, hidden, content, url, ownKey, List.copyOf(added));
  }

  public boolean isPaymentWrite() {
    return !keys.isEmpty() || !provided.isEmpty() || payment.harm() != Payment.Harm.NONE;
  }

  public boolean isSuspected() {
    return payment.harm() == Payment.Harm.SUSPECTED;
  }

  /** Whether the catalogue lists it or it carries a payment's key, and not just a token. */
  public boolean isKnownPayment() {
    return !isSuspected()
        && (payment.harm() != Payment.Harm.NONE
            || keys.stream().anyMatch(key -> KeyKind.of(key) != KeyKind.TOKEN));
  }

  /** Whether a repeat under another key pays again, as far as is known. */
  public boolean movesMoney() {
    return payment.harm() == Payment.Harm.MOVES_MONEY
        || (payment.harm() == Payment.Harm.NONE && payment.entry() == null && isKnownPayment());
  }

  public boolean lacksKey() {
    return keys.isEmpty() && provided.isEmpty() && !hidden;
  }
}
