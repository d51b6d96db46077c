package dev.idemlint.core.catalogue;

import java.util.List;

/** A key of a catalogue entry. Each holds a list; a single value is a list of one. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Attribute {
  LIBRARY(Form.TEXT),
  /** Patterns of the calls that the entry is about. */
  CALLS(Form.METHODS),
  /** Patterns of the library methods whose implementations the entry is about. */
  OVERRIDES(Form.METHODS),
  ANNOTATIONS(Form.TEXT),
  TYPES(Form.TEXT),
  /** The numbers of arguments for which {@link #CALLS} match; any, if left out. */
  ARITY(Form.NUMBER),
  /** Which argument is meant, from 0; -1 is the last. */
  ARGUMENT(Form.NUMBER),
  /** Static fields, as {@code Type#NAME}. */
  FIELDS(Form.METHODS),
  VALUE(Form.TEXT),
  PACKAGES(Form.TEXT),
  EXTENDS(Form.TEXT),
  TYPE(Form.TEXT),
  IS(Role.values()),
  DOES(Operation.values()),
  SOURCE(FreshSource.values()),
  /** The argument that a source fills, where it returns nothing. */
  FILLS(Form.NUMBER),
  NAMES(Form.TEXT),
  /** Header names that are no keys; or paths that count only if they hold one of the names. */
  EXCEPT(Form.TEXT),
  /** A deduplication token that is no payment key. */
  TOKEN(Form.FLAG),
  /** Set once on a client, for all its requests. */
  DEFAULT(Form.FLAG),
  LAYOUT(HeaderLayout.values()),
  /** The types of argument or receiver that can hold a payment's key. */
  HOLDER(Form.TEXT),
  /**
   * The types from which a chain of calls leads to the owner. For a provider that is a bean, the
   * annotation of the clients that all get it.
   */
  CLIENTS(Form.TEXT),
  /** The argument that is a payment's key itself. */
  KEY(Form.NUMBER),
  /** The call matters only when it carries a key: a repeat without one is harmless. */
  KEY_OPTIONAL(Form.FLAG),
  /** An HTTP verb, or "name" where the method's name holds it. */
  VERB(Form.TEXT),
  /** The argument that is the URL. */
  URL(Form.NUMBER),
  /** The request goes out only when the result is subscribed to. */
  DEFERRED(Form.FLAG),
  PATHS(Form.TEXT),
  /** An API's host, by which code is found that puts its URLs together from parts. */
  HOST(Form.TEXT),
  /** Settings, as {@code name=value}, of which any one switches the repeat off. */
  OFF(Form.TEXT),
  /** Settings whose presence overrides {@link #OFF}. */
  ON_DESPITE(Form.TEXT),
  /** The settings that list the exceptions to retry. */
  RETRY_ON(Form.TEXT),
  /** The settings that list the exceptions not to retry. */
  ABORT_ON(Form.TEXT),
  PUBLISHER(PublisherRetry.values()),
  /** A transaction on the same method commits only after the last attempt. */
  COMMITS_AFTER(Form.FLAG),
  /** The annotation that sets a deadline on each attempt, and the exception that it throws. */
  TIMEOUT(Form.TEXT),
  /**
   * Types, or {@code #method} names, of which the receiver or an argument must be built. For a
   * fallback class, the annotation on what it stands in for.
   */
  NEEDS(Form.TEXT),
  /**
   * Annotations or types of which the method must also have one, on itself or on a parameter. The
   * word {@code method} keeps an annotation on a class from counting. For a fresh value, the types
   * of the argument that it is drawn from.
   */
  WITH(Form.TEXT),
  /** The call returns a function that repeats, and runs nothing itself. */
  DECORATES(Form.FLAG),
  /** The call subscribes to its upstream again. */
  RESUBSCRIBES(Form.FLAG),
  /** The lambda's arguments are stored once, so only the method that it calls repeats. */
  STORES_ARGUMENTS(Form.FLAG),
  /**
   * The annotation's attribute that names the fallback method or class, or the header's provider.
   */
  METHOD_ATTRIBUTE(Form.TEXT),
  /** The first success wins, so every task is an attempt at one operation. */
  RACE(Form.FLAG),
  REPORTED(ProviderPolicy.values());

  /** What a value must look like. */
  public enum Form {
    TEXT,
    METHODS,
    NUMBER,
    FLAG,
    CHOICE
  }

  private final Form form;
  private final List<Enum<?>> choices;

  Attribute(Form form) {
    this.form = form;
    this.choices = List.of();
  }

  Attribute(Enum<?>[] choices) {
    this.form = Form.CHOICE;
    this.choices = List.of(choices);
  }

  public Form form() {
    return form;
  }

  List<Enum<?>> choices() {
    return choices;
  }
}
