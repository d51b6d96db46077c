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
  /** Patterns of the calls that throw an exception. */
  BY(Form.METHODS),
  /** Every request may throw it too, but for those of these providers' SDKs. */
  REQUESTS_BUT(Form.TEXT),
  SOURCE(FreshSource.values()),
  /** The argument that a source fills, where it returns nothing. */
  FILLS(Form.NUMBER),
  /** Of a call, the fields that its first arguments are. */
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
  /** The provider refuses the call without a key, so one that is not seen is there all the same. */
  KEY_REQUIRED(Form.FLAG),
  /** An HTTP verb, or "name" where the method's name holds it. */
  VERB(Form.TEXT),
  /** The argument that is the URL. */
  URL(Form.NUMBER),
  /** The URL is a base, which replaces the one that was set before. */
  BASE(Form.FLAG),
  /**
   * A request whose URL is not in sight may go there, since it is the provider's one URL or the
   * fields fit.
   */
  SOLE(Form.FLAG),
  /** The receiver is the URL. */
  OF_URL(Form.FLAG),
  /** The request goes out only when the result is subscribed to. */
  DEFERRED(Form.FLAG),
  PATHS(Form.TEXT),
  /**
   * An API's hosts, each with all the hosts below it. Of a request, the argument that is its host.
   */
  HOST(Form.TEXT),
  /**
   * Settings, as {@code name=value}, of which any one switches the repeat off. For a client's own
   * retry the name is an argument's index, and {@code always} needs no argument.
   */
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
   * word {@code method} keeps an annotation on a class from counting. For a call, the types of
   * which it needs an argument, such as the one that a fresh value is drawn from.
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
  REPORTED(ProviderPolicy.values()),

  /** The request's fields by which the provider removes duplicates, or {@code {path}}. */
  REFERENCE(Form.TEXT),
  /** What the request is if it is built in sight and sets none of {@link #LESSER_WITHOUT}. */
  LESSER(Lesser.values()),
  LESSER_WITHOUT(Form.TEXT),
  /**
   * A field, {@code field=value} or {@code field==other}, with any alternatives in braces, that the
   * request must be seen to hold.
   */
  ONLY_WITH(Form.TEXT),
  /**
   * Safe to repeat by nature: it is listed, and needs no key. Of a send: only the first such call
   * on a connection sends.
   */
  ONCE(Form.FLAG),
  /** The provider's guard is not established, so a fault is only suspected. */
  SUSPECTED(Form.FLAG),
  /** It moves money by itself, with no single-use token and no step by the payer. */
  DIRECT(Form.FLAG),
  /** Like {@link #DIRECT}, if the request is seen to set one of these fields. */
  DIRECT_WITH(Form.TEXT),
  /** It confirms an intent that was made before. */
  CONFIRMS(Form.FLAG),
  /** It cancels or voids a payment. */
  CANCELS(Form.FLAG),
  /** The types of which an argument must be or hold one, where one call carries every operation. */
  REQUEST(Form.TEXT),
  /** The SDK sends the request again by itself, under the same key. */
  RESENDS(Form.FLAG),

  NAME(Form.TEXT),
  /** The key headers that a provider reads; any, if left out. */
  HEADERS(Form.TEXT),
  /** The provider refuses a known key that comes with other parameters. */
  COMPARES(Form.FLAG),
  /** The provider offers no key, or none for this operation. */
  KEYLESS(Form.FLAG),
  /** The field in which a refund states what is left to refund, so that its repeat is refused. */
  BALANCE(Form.TEXT),
  KEY_LENGTH(Form.NUMBER),
  KEY_LIFETIME(Form.TEXT),
  /** Parts of a provider's paths that are rare enough to search all code for. */
  SEARCH(Form.TEXT),
  /** What a provider's SDK throws when its thread is interrupted. */
  INTERRUPTED(Form.TEXT),
  /** Java code for the argument that a fix adds to carry {@code $key}. */
  ABSENT(Form.TEXT),
  /** Java code for the call by which a fix sets {@code $key} in a builder's chain. */
  SETTER(Form.TEXT),
  MEANING(Meaning.values()),

  /** Settings, written as for {@link #OFF}, without one of which the repeat is not switched on. */
  ON(Form.TEXT),
  /**
   * The addresses from which messages come again, one of which must be the annotation's value, or
   * the text that the chain of calls starts with.
   */
  FROM(Form.TEXT),
  /** The call's result holds messages that can be delivered again. */
  POLLS(Form.FLAG),
  /** It is a workflow's activity, in which tokens that are no payment keys count too. */
  TOKENS(Form.FLAG),
  /** The attributes that say whether a transaction joins its caller's. */
  PROPAGATION(Form.TEXT),
  /** The attributes that list the exceptions which roll back. */
  ROLLBACK_ON(Form.TEXT),
  /** The attributes that list the exceptions which commit. */
  COMMIT_ON(Form.TEXT),
  /** A call on {@code this} is not intercepted. */
  PROXIED(Form.FLAG),
  ROLLS_BACK_CHECKED(Form.FLAG),
  /** The settings that retry on something other than a listed exception, such as a result. */
  RETRY_ON_RESULT(Form.TEXT),
  /** The calls by which a bean's factory method makes such a retry. */
  MADE_BY(Form.TEXT),
  /** The types of the objects whose settings count, among all that a retry is given. */
  POLICY(Form.TEXT),
  /** The call, one earlier in the chain, that names the exceptions to retry. */
  FILTERS(Form.TEXT),
  /** The call gives a list of futures; or the parameter is a bean of further parameters. */
  MANY(Form.FLAG),

  /** A header with no name of its own has its parameter's, with hyphens between the words. */
  HYPHENATES(Form.FLAG),
  SETS(Configured.values()),
  /**
   * What the keys of a configuration file start with, the strongest first. {@code <name>}, {@code
   * <class>} and {@code <method>} stand for those of the annotated code.
   */
  PREFIX(Form.TEXT),
  /** A key, and the prefix that its value selects, such as a retry's base configuration. */
  INHERITS(Form.TEXT),
  /** A method's or a class's key counts only if the annotation stands at that level. */
  AT_LEVEL(Form.FLAG);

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
