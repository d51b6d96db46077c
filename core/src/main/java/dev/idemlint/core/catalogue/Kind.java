package dev.idemlint.core.catalogue;

import static dev.idemlint.core.catalogue.Attribute.ABORT_ON;
import static dev.idemlint.core.catalogue.Attribute.ABSENT;
import static dev.idemlint.core.catalogue.Attribute.ANNOTATIONS;
import static dev.idemlint.core.catalogue.Attribute.ARGUMENT;
import static dev.idemlint.core.catalogue.Attribute.ARITY;
import static dev.idemlint.core.catalogue.Attribute.AT_LEVEL;
import static dev.idemlint.core.catalogue.Attribute.BASE;
import static dev.idemlint.core.catalogue.Attribute.BY;
import static dev.idemlint.core.catalogue.Attribute.CALLS;
import static dev.idemlint.core.catalogue.Attribute.CANCELS;
import static dev.idemlint.core.catalogue.Attribute.CLIENTS;
import static dev.idemlint.core.catalogue.Attribute.COMMITS_AFTER;
import static dev.idemlint.core.catalogue.Attribute.COMMIT_ON;
import static dev.idemlint.core.catalogue.Attribute.COMPARES;
import static dev.idemlint.core.catalogue.Attribute.CONFIRMS;
import static dev.idemlint.core.catalogue.Attribute.DECORATES;
import static dev.idemlint.core.catalogue.Attribute.DEFAULT;
import static dev.idemlint.core.catalogue.Attribute.DEFERRED;
import static dev.idemlint.core.catalogue.Attribute.DIRECT;
import static dev.idemlint.core.catalogue.Attribute.DIRECT_WITH;
import static dev.idemlint.core.catalogue.Attribute.DOES;
import static dev.idemlint.core.catalogue.Attribute.EXCEPT;
import static dev.idemlint.core.catalogue.Attribute.EXTENDS;
import static dev.idemlint.core.catalogue.Attribute.FILLS;
import static dev.idemlint.core.catalogue.Attribute.FILTERS;
import static dev.idemlint.core.catalogue.Attribute.FROM;
import static dev.idemlint.core.catalogue.Attribute.HEADERS;
import static dev.idemlint.core.catalogue.Attribute.HOLDER;
import static dev.idemlint.core.catalogue.Attribute.HOST;
import static dev.idemlint.core.catalogue.Attribute.INHERITS;
import static dev.idemlint.core.catalogue.Attribute.INTERRUPTED;
import static dev.idemlint.core.catalogue.Attribute.IS;
import static dev.idemlint.core.catalogue.Attribute.KEYLESS;
import static dev.idemlint.core.catalogue.Attribute.KEY_LENGTH;
import static dev.idemlint.core.catalogue.Attribute.KEY_LIFETIME;
import static dev.idemlint.core.catalogue.Attribute.KEY_OPTIONAL;
import static dev.idemlint.core.catalogue.Attribute.LAYOUT;
import static dev.idemlint.core.catalogue.Attribute.LESSER;
import static dev.idemlint.core.catalogue.Attribute.LESSER_WITHOUT;
import static dev.idemlint.core.catalogue.Attribute.MANY;
import static dev.idemlint.core.catalogue.Attribute.MEANING;
import static dev.idemlint.core.catalogue.Attribute.METHOD_ATTRIBUTE;
import static dev.idemlint.core.catalogue.Attribute.NAME;
import static dev.idemlint.core.catalogue.Attribute.NAMES;
import static dev.idemlint.core.catalogue.Attribute.NEEDS;
import static dev.idemlint.core.catalogue.Attribute.OFF;
import static dev.idemlint.core.catalogue.Attribute.OF_URL;
import static dev.idemlint.core.catalogue.Attribute.ON;
import static dev.idemlint.core.catalogue.Attribute.ONCE;
import static dev.idemlint.core.catalogue.Attribute.ONLY_WITH;
import static dev.idemlint.core.catalogue.Attribute.ON_DESPITE;
import static dev.idemlint.core.catalogue.Attribute.OVERRIDES;
import static dev.idemlint.core.catalogue.Attribute.PACKAGES;
import static dev.idemlint.core.catalogue.Attribute.PATHS;
import static dev.idemlint.core.catalogue.Attribute.POLICY;
import static dev.idemlint.core.catalogue.Attribute.POLLS;
import static dev.idemlint.core.catalogue.Attribute.PREFIX;
import static dev.idemlint.core.catalogue.Attribute.PROPAGATION;
import static dev.idemlint.core.catalogue.Attribute.PROXIED;
import static dev.idemlint.core.catalogue.Attribute.PUBLISHER;
import static dev.idemlint.core.catalogue.Attribute.RACE;
import static dev.idemlint.core.catalogue.Attribute.REFERENCE;
import static dev.idemlint.core.catalogue.Attribute.REPORTED;
import static dev.idemlint.core.catalogue.Attribute.REQUESTS_BUT;
import static dev.idemlint.core.catalogue.Attribute.RESENDS;
import static dev.idemlint.core.catalogue.Attribute.RESUBSCRIBES;
import static dev.idemlint.core.catalogue.Attribute.RETRY_ON;
import static dev.idemlint.core.catalogue.Attribute.RETRY_ON_RESULT;
import static dev.idemlint.core.catalogue.Attribute.ROLLBACK_ON;
import static dev.idemlint.core.catalogue.Attribute.ROLLS_BACK_CHECKED;
import static dev.idemlint.core.catalogue.Attribute.SEARCH;
import static dev.idemlint.core.catalogue.Attribute.SETS;
import static dev.idemlint.core.catalogue.Attribute.SETTER;
import static dev.idemlint.core.catalogue.Attribute.SOLE;
import static dev.idemlint.core.catalogue.Attribute.SOURCE;
import static dev.idemlint.core.catalogue.Attribute.STORES_ARGUMENTS;
import static dev.idemlint.core.catalogue.Attribute.SUSPECTED;
import static dev.idemlint.core.catalogue.Attribute.TIMEOUT;
import static dev.idemlint.core.catalogue.Attribute.TOKEN;
import static dev.idemlint.core.catalogue.Attribute.TOKENS;
import static dev.idemlint.core.catalogue.Attribute.TYPE;
import static dev.idemlint.core.catalogue.Attribute.TYPES;
import static dev.idemlint.core.catalogue.Attribute.URL;
import static dev.idemlint.core.catalogue.Attribute.VERB;
import static dev.idemlint.core.catalogue.Attribute.WITH;

import java.util.List;
import java.util.stream.Stream;

/** The tables of a catalogue file, such as {@code [[fresh]]}, and the keys that each takes. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Kind {
  /**
   * Packages and classes that are never entered, because entries describe them; and types that no
   * other entry names in full, so that a wildcard import can bring them in.
   */
  LIBRARY(PACKAGES, TYPES),
  /**
   * Classes of an SDK that projects copy into their source, its client first. Where one package has
   * all their names, they count as the SDK's.
   */
  COPIED(TYPES),
  /** Supertypes of library types. */
  SUBTYPE(TYPES, EXTENDS),
  /** A result type, where a chain leaves its receiver's family of types. */
  RETURNS(CALLS, ARITY, TYPE),
  /**
   * A repository's or a provider's method that gives its first type argument, or a {@code type}
   * that holds it.
   */
  FINDER(CALLS, TYPE),
  /** A library's string constant, which source code only names. */
  CONSTANT(Attribute.FIELDS, Attribute.VALUE),
  ROLE(TYPES, IS),
  /** How a library call carries values. */
  OPERATION(CALLS, ARITY, WITH, DOES, ONLY_WITH, NAMES),
  /** Checked exceptions, and all that throws them. A payment's failure is none of these. */
  THROWN(TYPES, BY, REQUESTS_BUT),
  /** All the exceptions by which one client's request can fail although it was paid. */
  UNDECIDED(TYPES),
  FRESH(CALLS, ARITY, SOURCE, WITH, FILLS),
  /** Calls whose result is the same on each attempt, whatever their body or arguments. */
  STABLE(CALLS, ARITY),
  KEY(CALLS, ARITY, ARGUMENT, TOKEN, CLIENTS),
  HEADER(CALLS, ARITY, LAYOUT, DEFAULT),
  HEADER_NAME(NAMES, EXCEPT),
  HEADER_PARAMETER(ANNOTATIONS, MANY, Attribute.HYPHENATES),
  /** Entries or properties of a request body that are keys. */
  BODY_KEY(NAMES),
  PAYMENT(
      paying(
          CALLS,
          ARITY,
          WITH,
          NAMES,
          HOLDER,
          CLIENTS,
          Attribute.KEY,
          Attribute.REQUEST,
          RESENDS,
          URL)),
  /** URL paths to which a POST is a payment write, if the host or the client has such a name. */
  ENDPOINT(paying(PATHS, EXCEPT, NAMES, HOST, SOLE)),
  /** A payment provider, which owns the payments and endpoints of the same {@code library}. */
  VENDOR(
      NAME, NAMES, HOST, SEARCH, HEADERS, COMPARES, KEYLESS, KEY_LENGTH, KEY_LIFETIME, INTERRUPTED),
  /** How a fix gives a key to a payment that has none. */
  KEY_RECIPE(CALLS, ARITY, ARGUMENT, HOLDER, ABSENT, SETTER),
  /** Names that mean something, such as those by which a payment is inferred. */
  WORDS(MEANING, NAMES, EXCEPT),
  /** Calls and URL paths that look like payments, and are none. */
  HARMLESS(CALLS, ARITY, PATHS),
  /** Calls and annotations that give an HTTP request its verb or URL. */
  REQUEST(CALLS, ANNOTATIONS, ARITY, VERB, URL, HOST, BASE, OF_URL),
  SEND(CALLS, ARITY, WITH, VERB, URL, HOST, DEFERRED, ONCE),
  RETRY(
      ANNOTATIONS,
      CALLS,
      OVERRIDES,
      ARITY,
      ARGUMENT,
      OFF,
      ON_DESPITE,
      RETRY_ON,
      RETRY_ON_RESULT,
      POLICY,
      Attribute.MADE_BY,
      FILTERS,
      ABORT_ON,
      PUBLISHER,
      COMMITS_AFTER,
      TIMEOUT,
      NEEDS,
      DECORATES,
      RESUBSCRIBES,
      STORES_ARGUMENTS),
  FALLBACK(ANNOTATIONS, METHOD_ATTRIBUTE, NEEDS, RETRY_ON),
  /** What makes an HTTP client send a POST again by itself. */
  RESEND(CALLS, ARITY, OFF, ON, ANNOTATIONS, TYPES, NAMES),
  SCHEDULE(ANNOTATIONS, CALLS, OVERRIDES, ARITY, ARGUMENT, OFF, WITH, FROM, STORES_ARGUMENTS),
  LISTENER(ANNOTATIONS, CALLS, OVERRIDES, ARITY, ARGUMENT, WITH, FROM, POLLS, TOKENS),
  /** Calls that verify a provider's event, and the classes that one is parsed into. */
  WEBHOOK(CALLS, ARITY, TYPES),
  /**
   * What a double click or an agent can call twice. Of the subtypes of {@code types}, that is the
   * methods with those {@code names}.
   */
  HANDLER(ANNOTATIONS, CALLS, WITH, TYPES, NAMES),
  TRANSACTION(ANNOTATIONS, CALLS, PROPAGATION, ROLLBACK_ON, COMMIT_ON, PROXIED, ROLLS_BACK_CHECKED),
  /** Keys of the application's configuration files. */
  SETTING(
      SETS,
      ANNOTATIONS,
      WITH,
      NAME,
      NAMES,
      EXCEPT,
      PREFIX,
      INHERITS,
      AT_LEVEL,
      OFF,
      ON,
      RETRY_ON,
      RETRY_ON_RESULT,
      ABORT_ON),
  FORK(CALLS, RACE, MANY),
  PROVIDER(ANNOTATIONS, CALLS, OVERRIDES, METHOD_ATTRIBUTE, REPORTED, CLIENTS);

  private final List<Attribute> attributes;

  Kind(Attribute... attributes) {
    this.attributes = List.of(attributes);
  }

  /** Adds the keys that say what a payment does, whether it is an SDK's call or an endpoint. */
  private static Attribute[] paying(Attribute... own) {
    return Stream.concat(
            Stream.of(own),
            Stream.of(
                KEY_OPTIONAL,
                Attribute.KEY_REQUIRED,
                KEYLESS,
                Attribute.BALANCE,
                REFERENCE,
                LESSER,
                LESSER_WITHOUT,
                ONLY_WITH,
                ONCE,
                SUSPECTED,
                DIRECT,
                DIRECT_WITH,
                CONFIRMS,
                CANCELS))
        .toArray(Attribute[]::new);
  }

  /** The keys that an entry may have, besides {@code library}. */
  List<Attribute> attributes() {
    return attributes;
  }
}
