package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;
import java.util.List;

/**
 * An edit that ends a finding, and that the engine has shown to be safe. Whether the source has a
 * place for it is decided later.
 */
public sealed interface Repair {
  /**
   * Evaluate the finding's expression once, before the code that repeats.
   *
   * @param repeat the head of the loop, or the lambda or anonymous class that runs again
   * @param twins the same expression in the other forks of a race, which must get the same value
   */
  record Hoist(Place repeat, List<Place> twins) implements Repair {}

  /**
   * Add exception classes to an attribute of the annotation that the finding points at.
   *
   * @param exceptionTypes the full names of those that the attribute does not cover yet
   * @param payingMethods the names of the methods under that annotation that pay. If it stands on a
   *     class, each of these gets its own copy, and the other methods stay as they are
   */
  record AddException(String attribute, List<String> exceptionTypes, List<Place> payingMethods)
      implements Repair {}

  /**
   * Make a key once, before the code that repeats, and give it to a send that has none.
   *
   * @param repeat the head of the loop, or the lambda or anonymous class that runs again
   * @param send the SDK's call, which is written inside {@code repeat}
   * @param library that of the payment's catalogue entry
   * @param operation the call's owner and name, as {@code com.stripe.model.Charge#create}
   */
  record AddKey(Place repeat, Place send, String library, String operation) implements Repair {}

  /**
   * Give a method under a retry annotation a key parameter, and make the key at its callers. This
   * changes a signature, so only an editor offers it.
   *
   * @param method the method's name
   * @param send the SDK's call, which is written in that method
   * @param library that of the payment's catalogue entry
   * @param operation the call's owner and name, as {@code com.stripe.model.Charge#create}
   * @param calls all calls of the method, none of which repeats
   * @param overridden the names of the declarations that this method alone implements
   */
  record AddKeyParameter(
      Place method,
      Place send,
      String library,
      String operation,
      List<Place> calls,
      List<Place> overridden)
      implements Repair {}
}
