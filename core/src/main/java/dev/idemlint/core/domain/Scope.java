package dev.idemlint.core.domain;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.program.RetryPolicy;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Code that may run more than once. It belongs to one analysis of the method that owns it, which
 * gathers evidence in it before the rules read it.
 */
public final class Scope {
  /** What repeats the code. */
  public enum Form {
    RETRY,
    /** Runs after {@link #primary} has failed. */
    FALLBACK,
    /** A loop or a stream. Whether it retries or walks a batch depends on what it sends. */
    LOOP,
    FORK,
    SCHEDULE,
    LISTENER,
    /** A function that a router calls for an HTTP request. */
    ROUTE,
    /** An interceptor or a header method, which runs for each request. */
    PROVIDER,
    /** A client that sends a finished request again. */
    CLIENT,
    /** The body of a retried method, of which only the returned publisher is repeated. */
    ASSEMBLY,
    /** A whole method that calls itself after a failure. */
    RECURSION,
    /** A whole method that verifies a provider's event. */
    WEBHOOK,
    /** A whole method that an HTTP request, an agent or an in-process event starts. */
    HANDLER
  }

  /** Something seen of a scope. */
  public enum Trait {
    /** It goes round only after a failure. */
    LEAVES_ON_SUCCESS,
    /** Whether it goes round depends on the answer to a send. */
    TESTS_REPLY,
    COUNTS,
    /** It raises a counter only after a send has returned, and goes on. */
    COUNTS_SUCCESSES,
    DRAWS_ITEMS,
    /** What it reads, counts or flags can end it, and not only the application's shutdown. */
    RUNS_OUT,
    /** Its items are cut down to one. */
    ONE_ITEM,
    /** It goes round only after failures which prove that nothing was paid. */
    ONLY_AFTER_UNPAID,
    /** One of the failures after which it goes round proves that nothing was paid. */
    AFTER_UNPAID,
    AFTER_RATE_LIMIT,
    /** It goes round after a call that came later than a payment has failed. */
    AFTER_LATER_FAILURE,
    /** A flag or a result that is set once a send has returned ends it. */
    STOPS_AFTER_SUCCESS,
    /** A provider whose fresh key is a fault even if it is set only when absent. */
    ALWAYS_REPORTED,
    /** A provider whose fresh key is a fault only under a retry. */
    REPORTED_UNDER_RETRY,
    /** The arguments of the callback's one call are stored, and only that call repeats. */
    STORES_ARGUMENTS,
    /** It is run only to be judged, and no call of the method runs it. */
    TRIAL,
    /** A listener that may return after its payment has failed. */
    HANDLES_FAILURE,
    /** The first success wins. */
    RACE,
    /** A workflow's activity, where any deduplication token counts as a key. */
    COUNTS_TOKENS
  }

  /** The name of a loop statement, as opposed to a stream's operator. */
  public static final String LOOP_NAME = "the loop";

  private final Form form;
  private final String name;
  private final Place place;
  private final Point opening;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<Value> tests = new LinkedHashSet<>();
  private final Set<String> caught = new LinkedHashSet<>();
  private @Nullable Scope primary;
  private @Nullable MethodDef declaredOn;
  private @Nullable RetryPolicy policy;

  /**
   * Makes a scope.
   *
   * @param name how a message calls it, such as "`@Retry` on `charge`"
   */
  public Scope(Form form, String name, Place place, Point opening) {
    this.form = form;
    this.name = name;
    this.place = place;
    this.opening = opening;
  }

  public Form form() {
    return form;
  }

  public String name() {
    return name;
  }

  public Place place() {
    return place;
  }

  public Point opening() {
    return opening;
  }

  boolean isWholeMethod() {
    return form == Form.RECURSION || form == Form.WEBHOOK || form == Form.HANDLER;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public Scope addIf(boolean seen, Trait trait) {
    if (seen) {
      traits.add(trait);
    }
    return this;
  }

  public void add(Trait trait) {
    traits.add(trait);
  }

  /** The values on which it depends whether a loop ends. */
  public Set<Value> tests() {
    return tests;
  }

  /** The exceptions of a payment that a loop's handlers take. */
  public Set<String> caught() {
    return caught;
  }

  /** The method whose annotation declares it. */
  public @Nullable MethodDef declaredOn() {
    return declaredOn;
  }

  public Scope on(MethodDef method) {
    declaredOn = method;
    return this;
  }

  /** What a fallback follows, or what assembled the publisher that a retry subscribes to. */
  public @Nullable Scope primary() {
    return primary;
  }

  public Scope following(Scope first) {
    primary = first;
    return this;
  }

  /** For a library's retry, what it repeats on. */
  public @Nullable RetryPolicy policy() {
    return policy;
  }

  public Scope under(RetryPolicy given) {
    policy = given;
    return addIf(given.onlyAfterUnpaid(), Trait.ONLY_AFTER_UNPAID)
        .addIf(given.names(Role.NOTHING_PAID), Trait.AFTER_UNPAID)
        .addIf(given.names(Role.RATE_LIMIT), Trait.AFTER_RATE_LIMIT)
        .addIf(given.entry().flag(Attribute.STORES_ARGUMENTS), Trait.STORES_ARGUMENTS);
  }
}
