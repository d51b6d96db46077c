package dev.idemlint.core.domain;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.RetryPolicy;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a particular kind of {@link Node} knows besides its parts. It holds no values. */
public sealed interface Detail {
  /** The detail as another method sees it, without the scopes of the one that made it. */
  default Detail outside() {
    return this;
  }

  record Fresh(FreshSource source) implements Detail {}

  /**
   * A slot's value that was set out of sight. For a variable entry, the key is the second part.
   *
   * @param field the program's field that was read, if it is one
   */
  record Property(Slot.Kind kind, Hierarchy.@Nullable Field field) implements Detail {}

  /**
   * Ties an item or a counter to its loop.
   *
   * @param from the first value that a counter can still have, where that is known
   */
  record Progression(@Nullable Scope loop, @Nullable Long from, long step) implements Detail {
    public static boolean belongsTo(Node node, Scope loop) {
      return node.detail() instanceof Progression it && it.loop == loop;
    }

    @Override
    public Detail outside() {
      return new Progression(null, from, step);
    }
  }

  /** The calls to enter, and how far, to learn what a skipped node is. */
  record Skipped(Map<CallSite, Grant> calls) implements Detail {
    public static Skipped of(CallSite call, Depth depth) {
      return new Skipped(Map.of(call, Grant.of(depth)));
    }

    /** The same, as a caller of the method must ask for it. */
    public Skipped through(CallSite call, MethodDef method) {
      return new Skipped(Map.of(call, Grant.inside(method, calls)));
    }
  }

  /**
   * How a key was given.
   *
   * @param handedOver where its value was last handed down towards the setter
   * @param settled whether that place stands, because it is inside a callback
   * @param overwrites whether it replaced a stable key
   */
  record Key(KeyKind kind, @Nullable Site handedOver, boolean settled, boolean overwrites)
      implements Detail {}

  record Lambda(Code code) implements Detail {}

  /** A long-lived cell, with the field that holds it. */
  record HeldIn(Hierarchy.Field field) implements Detail {}

  /** Its part was put in an empty field or cell that nothing ever empties again. */
  record KeptForGood(String name) implements Detail {}

  /** An object of a local or anonymous class. */
  record Local(Site writtenAt) implements Detail {}

  /** A function or publisher that runs its part under a retry. */
  record Retrying(String name, Place place, RetryPolicy policy) implements Detail {}

  /** A reactive operator. Its parts are the upstream, or null, and then the arguments. */
  record Stage(Operation operation, String name) implements Detail {}

  /**
   * An HTTP request that goes out on subscription. Its parts are the draft and the content.
   *
   * @param shared whether the method that assembles it is given its path, and so serves many
   *     operations
   */
  record DeferredSend(HttpCaller caller, Site site, boolean shared) implements Detail {}

  /** A client's interceptor. Its parts are the one before it, or null, and its function. */
  record Interceptor(Entry entry, Place place) implements Detail {}

  /** A client sends a request again by itself, because of the code at that place. */
  record Resends(String name, Place place) implements Detail {}

  /**
   * A call that tells a broker not to deliver a message again.
   *
   * @param outlastsFailure false where a listener that then throws gets the message again
   */
  record Acknowledgement(boolean outlastsFailure) implements Detail {}

  /** A test of whether a value is of that type. */
  record TypeTest(String name) implements Detail {}

  /** A stream, whose slots hold its items in the passes of the scope that its operators share. */
  record Stream(@Nullable Scope scope, boolean onlyCounts) implements Detail {
    @Override
    public Detail outside() {
      return new Stream(null, onlyCounts);
    }
  }

  /**
   * A write that only one run can win.
   *
   * @param store the type that it went to
   * @param states the constants that the row had to hold, to which a release sets it back
   * @param transactional whether it counts only once it is committed
   */
  record Claim(String store, Set<String> states, boolean transactional) implements Detail {}
}
