package dev.idemlint.core.domain;

import dev.idemlint.core.ir.ClassLiteral;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A place in an object that holds a value.
 *
 * @param key the class or the variable value that an entry is filed under. A variable entry's name
 *     is that value's hash.
 */
public record Slot(Kind kind, String name, @Nullable Value key) {
  /** What a slot is for. */
  public enum Kind {
    FIELD,
    /** A map's or a list's entry under a constant key. */
    ENTRY,
    VARIABLE_ENTRY,
    /** What a cell holds, or what has been appended. */
    CONTENT,
    /** The engine's own note on an object, which is no part of what it holds. */
    NOTE,
    /** A key, under its header's or property's name. It goes along with a request. */
    KEY,
    /** Something else that goes along with a request through every wrapper and builder. */
    CARRIED
  }

  public static final Slot CONTENT = new Slot(Kind.CONTENT, "", null);

  /** A connection's request has gone out. */
  public static final Slot SENT = new Slot(Kind.NOTE, "sent", null);

  public static final Slot SAVED = new Slot(Kind.NOTE, "saved", null);

  /** The test of a claim that an item passed before it was added to a list. */
  public static final Slot CLAIMED = new Slot(Kind.NOTE, "claimed", null);

  /** Set on a list or a stream of which no more than one item gets as far as a send. */
  public static final Slot SINGLE = new Slot(Kind.NOTE, "single", null);

  /** The events that an entity publishes once it is saved. */
  public static final Slot EVENTS = new Slot(Kind.NOTE, "events", null);

  /** The sides of a pair or an entry that was made on its own. */
  public static final Slot ENTRY_KEY = new Slot(Kind.NOTE, "entry's key", null);

  public static final Slot ENTRY_VALUE = new Slot(Kind.NOTE, "entry's value", null);

  /** Set on an object that code out of sight was given, and may have filled. */
  public static final Slot ESCAPED = new Slot(Kind.NOTE, "escaped", null);

  /** The function that fills a lazy cell. */
  public static final Slot SUPPLIER = new Slot(Kind.NOTE, "supplier", null);

  /** The skipped calls that may have changed an object that was made in sight. */
  public static final Slot CHANGED_BY = new Slot(Kind.NOTE, "changed by", null);

  /** Set if headers were added whose names cannot be seen. */
  public static final Slot HIDDEN_HEADERS = new Slot(Kind.CARRIED, "hidden headers", null);

  /** Set on a request object in which the SDK keeps a random key of its own. */
  public static final Slot OWN_KEY = new Slot(Kind.CARRIED, "own key", null);

  public static final Slot VERB = new Slot(Kind.CARRIED, "verb", null);
  public static final Slot URL = new Slot(Kind.CARRIED, "url", null);
  public static final Slot INTERCEPTORS = new Slot(Kind.CARRIED, "interceptors", null);
  public static final Slot RESENDS = new Slot(Kind.CARRIED, "resends", null);

  public static Slot field(String name) {
    return new Slot(Kind.FIELD, name, null);
  }

  public static Slot entry(String name) {
    return new Slot(Kind.ENTRY, name, null);
  }

  public static Slot index(int index) {
    return entry(Integer.toString(index));
  }

  /** A header that is no key, but that a provider may read as a reference. */
  public static Slot header(String name) {
    return new Slot(Kind.CARRIED, "header " + name, null);
  }

  public static Slot key(String name) {
    return new Slot(Kind.KEY, name.toLowerCase(Locale.ROOT), null);
  }

  /**
   * The slot of a map's or a list's entry. Keys that are not constant are told by their sources.
   */
  public static Slot entry(Value key) {
    if (key instanceof Constant constant && constant.value() instanceof ClassLiteral literal) {
      return new Slot(Kind.ENTRY, literal.toString(), key);
    }
    if (key instanceof Constant constant) {
      return entry(String.valueOf(constant.value()));
    }
    if (key instanceof Node node && node.isSymbolic() && !node.label().isEmpty()) {
      return entry(node.label());
    }
    return new Slot(Kind.VARIABLE_ENTRY, Long.toString(key.digest().loose()), key);
  }

  public boolean isCarried() {
    return kind == Kind.KEY || kind == Kind.CARRIED;
  }

  public boolean isEntry() {
    return kind == Kind.ENTRY || kind == Kind.VARIABLE_ENTRY;
  }

  /** Whether it is a field or an entry with a name, as a request's parameter is. */
  public boolean isNamed() {
    return kind == Kind.FIELD || kind == Kind.ENTRY;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Slot slot && kind == slot.kind && name.equals(slot.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode() + Digest.bit(kind);
  }
}
