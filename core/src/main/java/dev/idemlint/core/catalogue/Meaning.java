package dev.idemlint.core.catalogue;

/** The lists of {@code [[words]]}, each of which says what some names mean. */
public enum Meaning {
  /** A unit, format or method that cuts a time down to a day or coarser. */
  COARSE_UNIT,
  /** A method that gives seconds, and not milliseconds. */
  SECONDS,
  /** A method that gives a time as a number, whose first digits are no date. */
  EPOCH_DIGITS,
  TRIAL_PROFILE,
  PRODUCTION_PROFILE,
  /** A method that adds to a URL's path without a slash being written. */
  PATH_SEGMENT_SETTER,
  /** A property of a URL's builder that comes before {@code ://}. */
  URL_SCHEME,
  URL_HOST,
  /** A property of a URL's builder that is its path, or adds to that. */
  URL_PATH,
  /** A method of a URL's builder that adds to neither its host nor its path. */
  URL_DETAIL,
  /** A header that some provider reads as a reference, and that means nothing elsewhere. */
  REFERENCE_HEADER,
  /** A key's header, in lower case, that is no one provider's own. */
  COMMON_KEY_HEADER,
  /** A library's constant for the name of a header that is no key. */
  STANDARD_HEADER,
  /** The simple name of an annotation that names a bean, or asks for the one of that name. */
  QUALIFIER,
  /** The simple name of an annotation that has a bean injected whatever the field is called. */
  PREFERRED_BEAN,
  /** A method that gives an object of the class that is its last argument. */
  LOCATOR,
  /** A method that gives the bean whose name is its first argument. */
  BEAN_LOOK_UP,
  /** A method that rewrites its first operand, and whose other operands are no part of the text. */
  REWRITES_TEXT,
  /** A method that may put fields or headers into an object that it is given. */
  FILLS_ARGUMENT,
  /** A method that puts its second argument in the place of its first. */
  REPLACES_TEXT,
  /** A static method that gives what belongs to the current thread or request. */
  AMBIENT_GETTER,
  /**
   * A message's header, or a library's constant for one, that differs from delivery to delivery.
   */
  DELIVERY_HEADER,
  /** A property that holds a message's headers. */
  HEADERS,
  /** A package whose beans serve its sibling packages too. */
  SET_UP_PACKAGE,
  /** A package that only groups a {@link #SET_UP_PACKAGE} with other code that all may use. */
  COMMON_PACKAGE,
  /** What a library usually calls on an object that it is given. */
  CALLBACK_METHOD,
  /** A supertype through which no library calls back. */
  INERT_SUPERTYPE,
  /** A method of a lambda that does not run its body. */
  OBJECT_METHOD,
  /** A type that builds an object, or a method that gives one. */
  BUILDER,
  /** A builder's method that gives the finished object. */
  BUILDS,
  /** A method that copies an object into a builder. */
  REBUILDS,
  /** A method that changes and sends nothing, whatever it is given. */
  READS,
  /** A method that gives what its receiver holds, and names no property. */
  SUPPLIES,
  /** A method that puts its arguments into its receiver. */
  ADDS,
  /** An operator that lets through only what its function accepts. */
  FILTERS,
  /** An operator that lets through only what its function refuses. */
  FILTERS_OUT,
  /** A method that gives a list's last element. */
  LAST_ELEMENT,
  /** A property of a provider's payment that tells of its refunds. */
  REFUNDED,
  /** A method that prints a time by a pattern. */
  FORMATS,
  /** A method that gives the current period. */
  READS_CLOCK,
  /** The simple name of a type, or a method, that gives a period longer than a day. */
  LONG_PERIOD,
  /** A method of HTTP clients that maps and repositories have far more often. */
  COMMON_METHOD,
  /** A method or an annotation whose name says that it sets a header. */
  ABOUT_HEADER,
  /** A propagation that suspends the caller's transaction for a new one. */
  NEW_TRANSACTION,
  /** A propagation under which code runs in no transaction. */
  NO_TRANSACTION,
  /** A propagation that begins no transaction, and ends none. */
  ANY_TRANSACTION,
  /** A header, in lower case, by which a payment provider signs its events and nothing else. */
  SIGNATURE_HEADER,
  ROW_LOCK,
  /** A library's method that writes rows, whatever its SQL. */
  WRITES_ROWS,
  /** A mapper's method that only reads, though it gives a flag or a number. */
  READS_ROWS,
  /** An SDK's method that makes a new object at the provider, such as a customer. */
  CREATES,
  /** A setter whose value only describes a request. */
  METADATA,
  /** A property of a provider's event that identifies it or its payment. */
  IDENTIFIER,

  /** A method of an HTTP reply that leads to its status code. */
  HTTP_STATUS,
  /** A method of an HTTP reply, or of its status, that is true for a success. */
  HTTP_SUCCESS,
  /** A constant by which code tells a decline from other failures. */
  DECLINE_CODE,
  /** An HTTP status which proves that nothing was paid, as a number or a library's constant. */
  UNPAID_STATUS,
  /** The {@link #UNPAID_STATUS} for too many requests. */
  RATE_LIMIT_STATUS,
  /** The state of a payment that the provider has answered for, and has not made. */
  REFUSED_STATE,
  /** A provider whose SDK throws no exception of another library. */
  SELF_CONTAINED,

  /** A reactive operator that subscribes again after a success. */
  REPEATS_AFTER_SUCCESS,
  /** A lower-case word that says that money moves. */
  PAYING,
  /** A {@link #PAYING} word that may also only open a page. */
  CHECKING_OUT,
  /** A word for money that goes out with no step by a payer. */
  PAYING_OUT,
  /** A word that says that money goes back. */
  REFUNDING,
  /** A word such as "payment", which a hosted page has as often as a charge. */
  PAYMENT_NOUN,
  /** A word that makes something else of a {@link #PAYMENT_NOUN} beside it, such as a QR code. */
  BESIDE_PAYMENT,
  /** A word that makes a refund of a {@link #PAYMENT_NOUN} beside it. */
  CANCELLING,
  /** A word that makes a charge of a {@link #PAYMENT_NOUN} beside it. */
  CONFIRMING,
  /** A word that wins over all of those: a query, a notice, bookkeeping or a hosted page. */
  NOT_PAYING,
  /**
   * A {@link #NOT_PAYING} word that only says where a thing is kept in {@code
   * /history/{id}/refund}.
   */
  COLLECTION,
  /** A word for a page or a code by which the payer pays later. */
  PAGE,
  /** A word for a URL. */
  ADDRESS,
  /** A field of an answer that leads the payer to a page. */
  PAGE_ADDRESS,
  /** A word that says how a payment has ended. */
  OUTCOME,
  /** Like {@link #NOT_PAYING}, only as a name's first word. */
  ASKING,
  /** A type that holds an answer, and so names no operation when it is passed on. */
  ANSWER_TYPE,
  /** A word of a path that says nothing of the operation. */
  NEUTRAL,
  /** A word at the end of a path whose answer knows of no payment, such as a token or a balance. */
  UNRELATED,
  /** A word by which a part of a path asks about what the rest of that part names. */
  ENQUIRING,

  /** A field, in lower case with underscores between its words, that holds an amount. */
  AMOUNT,
  /** A field that is an amount only in a request that is said to pay. */
  LIKELY_AMOUNT,
  CURRENCY,
  /** A field that names the order, trade, transaction or request. */
  REFERENCE,
  /** A field whose very name says that it stops duplicates, so that no other reference counts. */
  DUPLICATE_GUARD,
  /** A field that names the operation, where one URL serves all. */
  OPERATION_FIELD,
  /** A field that may hold an {@link #OUTCOME}. */
  STATUS_FIELD,
  /** A field that holds a refund's own number. */
  REFUND_REFERENCE,
  /** A field that says where a hosted page sends the payer afterwards. */
  RETURN_ADDRESS,
  /** A field that says what to take the money from, so that no page is needed. */
  INSTRUMENT,

  /** A method that is given an event's class, and by whose name webhooks are searched for. */
  PARSER,
  /** A method's name that all code is searched for. */
  PAYING_VERB,
  /** Like {@link #PAYING_VERB}, for a client's method that leads to one group of operations. */
  PAYING_RESOURCE,
  /** A part of a path that all code is searched for, since a client may only inherit a request. */
  PAYING_PATH,
  /** A path for which a declared request is tried, since its client may give it a key. */
  API_PATH,
  /** An HTTP client's method that is given the verb, whose mere reading no search reports. */
  TAKES_VERB,
  /** Like {@link #PAYING_VERB}, for a client's one method that takes any request. */
  SENDING_VERB
}
