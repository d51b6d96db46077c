package dev.idemlint.core.value;

import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Code that may run more than once, with the evidence that a run gathers about it. */
public final class Scope {
  /** What repeats the code. */
  public enum Form {
    RETRY,
    /** Runs after {@link #primary} has failed. */
    FALLBACK,
    RECURSION,
    /** A loop or a stream. Whether it retries or walks a batch depends on what it sends. */
    LOOP,
    FORK,
    SCHEDULE,
    LISTENER,
    PROVIDER,
    /** The body of a retried method, of which only the returned publisher is repeated. */
    ASSEMBLY
  }

  /** Something seen of a scope. */
  public enum Trait {
    /** It goes round only after a failure. */
    LEAVES_ON_SUCCESS,
    /** Whether it goes round depends on the answer to a send. */
    TESTS_REPLY,
    COUNTS,
    DRAWS_ITEMS,
    ONLY_AFTER_UNPAID,
    RETRIES_LOCK_CONFLICT,
    /** The arguments of the callback's one call are stored, and only that call repeats. */
    STORES_ARGUMENTS,
    /** The first success wins. */
    RACE,
    /** A provider whose fresh key is a fault even if it is set only when absent. */
    ALWAYS_REPORTED,
    /** A provider whose fresh key is a fault only under a retry. */
    REPORTED_UNDER_RETRY,
    /** A provider that is run for a request which has a key already. */
    KEYED_REQUEST
  }

  private final Form form;
  private final String name;
  private final Place place;
  private final Moment opening;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<Value> tests = new LinkedHashSet<>();
  private @Nullable MethodDef body;
  private @Nullable Scope primary;
  private Annotations.@Nullable Match declaration;

  /**
   * Makes a scope.
   *
   * @param name how a message calls it, such as "`@Retry` on `charge`"
   */
  public Scope(Form form, String name, Place place, Moment opening) {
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

  public Moment opening() {
    return opening;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public void add(Trait trait) {
    traits.add(trait);
  }

  /** The values on which it depends whether a loop ends. */
  public Set<Value> tests() {
    return tests;
  }

  /** The method that holds the repeated code, unless that is a callback. */
  public @Nullable MethodDef body() {
    return body;
  }

  public void setBody(MethodDef body) {
    this.body = body;
  }

  /** What a fallback follows, or what assembled the publisher that a retry subscribes to. */
  public @Nullable Scope primary() {
    return primary;
  }

  public void setPrimary(Scope primary) {
    this.primary = primary;
  }

  /** The annotation that declares it. */
  public Annotations.@Nullable Match declaration() {
    return declaration;
  }

  public void setDeclaration(Annotations.Match declaration) {
    this.declaration = declaration;
  }
}
