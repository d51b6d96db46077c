package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What names mean, above all those by which a request is inferred to be a payment. */
public final class Vocabulary {
  /** What a request's names say of it. */
  public enum Verdict {
    NOT_A_PAYMENT,
    PAYMENT,
    PAYOUT,
    REFUND
  }

  /** The lists of {@code [[words]]}. */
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
    /** A method that gives an object of the class that is its last argument. */
    LOCATOR,
    /** A method that gives the bean whose name is its first argument. */
    BEAN_LOOK_UP,
    /**
     * A method that rewrites its first operand, and whose other operands are no part of the text.
     */
    REWRITES_TEXT,
    /** A method that may put fields or headers into an object that it is given. */
    FILLS_ARGUMENT,
    /** A method that puts its second argument in the place of its first. */
    REPLACES_TEXT,
    /** A static method that gives what belongs to the current thread or request. */
    AMBIENT_GETTER,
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
    /** A word that says how a payment has ended. */
    OUTCOME,
    /** Like {@link #NOT_PAYING}, only as a name's first word. */
    ASKING,
    /** A type that holds an answer, and so names no operation when it is passed on. */
    ANSWER_TYPE,
    /** A word of a path that says nothing of the operation. */
    NEUTRAL,
    /**
     * A word at the end of a path whose answer knows of no payment, such as a token or a balance.
     */
    UNRELATED,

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
    /**
     * A part of a path that all code is searched for, since a client may only inherit a request.
     */
    PAYING_PATH,
    /** A path for which a declared request is tried, since its client may give it a key. */
    API_PATH,
    /** An HTTP client's method that is given the verb, whose mere reading no search reports. */
    TAKES_VERB,
    /** Like {@link #PAYING_VERB}, for a client's one method that takes any request. */
    SENDING_VERB
  }

  private record Patterns(Set<String> exact, List<String> globs, List<String> except) {
    boolean match(String name) {
      return (exact.contains(name) || Glob.anyMatches(globs, name))
          && !Glob.anyMatches(except, name);
    }
  }

  private static final Patterns NONE = new Patterns(Set.of(), List.of(), List.of());

  private final Map<Meaning, Patterns> patterns = new EnumMap<>(Meaning.class);
  private final List<PathPattern> dismissed = new ArrayList<>();

  Vocabulary(List<Entry> words, List<Entry> harmless) {
    for (Entry entry : words) {
      Meaning meaning = Meaning.valueOf(entry.text(Attribute.MEANING));
      Patterns known = patterns.get(meaning);
      if (known == null) {
        known = new Patterns(new LinkedHashSet<>(), new ArrayList<>(), new ArrayList<>());
        patterns.put(meaning, known);
      }
      for (String written : entry.texts(Attribute.NAMES)) {
        for (String name : Glob.expand(written)) {
          (name.indexOf('*') < 0 ? known.exact : known.globs).add(name);
        }
      }
      for (String written : entry.texts(Attribute.EXCEPT)) {
        known.except.addAll(Glob.expand(written));
      }
    }
    for (Entry entry : harmless) {
      dismissed.addAll(PathPattern.of(entry));
    }
  }

  public boolean is(Meaning meaning, String name) {
    return patterns.getOrDefault(meaning, NONE).match(name);
  }

  /**
   * Whether a request that no entry lists is a payment.
   *
   * @param path its URL as far as the code shows it, or empty
   * @param names the request's type, the client's method and, last, the enclosing method, which
   *     counts only where the path, or its end, says nothing
   * @param fields the names of all the request's fields
   */
  public Verdict judge(String path, List<String> names, List<String> fields) {
    if (!hasField(fields, Meaning.AMOUNT)
        && !hasField(fields, Meaning.LIKELY_AMOUNT)
        && !hasField(Url.variablesOf(path), Meaning.AMOUNT)) {
      return Verdict.NOT_A_PAYMENT;
    }
    List<String> said = wordsOf(path);
    said.removeIf(word -> is(Meaning.NEUTRAL, word));
    List<String> end = lastWords(path);
    boolean silent =
        said.isEmpty()
            || (!pays(said)
                && !end.isEmpty()
                && end.stream().allMatch(word -> is(Meaning.NEUTRAL, word)));
    int counted = silent ? names.size() : names.size() - 1;
    for (int i = 0; i < counted; i++) {
      List<String> words = NameWords.of(names.get(i));
      if (asks(words)) {
        return Verdict.NOT_A_PAYMENT;
      }
      said.addAll(words);
    }
    if (has(said, Meaning.NOT_PAYING) || asks(end) || !pays(said) || isDismissed(path)) {
      return Verdict.NOT_A_PAYMENT;
    }
    if (givesBack(said)) {
      return Verdict.REFUND;
    }
    if (has(said, Meaning.PAYING_OUT)) {
      return Verdict.PAYOUT;
    }
    // In `/pay/create_order`, only the API as a whole is about paying.
    String written = Url.of(path).path();
    NameWords.of(written.substring(0, written.lastIndexOf('/') + 1)).forEach(said::remove);
    if (!pays(said)
        && !has(said, Meaning.CONFIRMING)
        && has(
            NameWords.of(names.isEmpty() ? "" : names.get(names.size() - 1)), Meaning.NOT_PAYING)) {
      return Verdict.NOT_A_PAYMENT;
    }
    said.removeIf(word -> is(Meaning.CHECKING_OUT, word));
    boolean opensPage =
        !has(said, Meaning.PAYING)
            && !has(said, Meaning.CONFIRMING)
            && (hasField(fields, Meaning.RETURN_ADDRESS) || has(wordsOf(path), Meaning.PAGE))
            && !hasField(fields, Meaning.INSTRUMENT);
    return opensPage ? Verdict.NOT_A_PAYMENT : Verdict.PAYMENT;
  }

  /** Whether the text has a paying word and none that wins over it. */
  public boolean mayPay(String pathOrName) {
    List<String> words = pathOrName.contains("/") ? wordsOf(pathOrName) : NameWords.of(pathOrName);
    return pays(words) && !denies(words);
  }

  /** Whether the name says that it is a query, a notice, bookkeeping or a hosted page. */
  public boolean denies(String name) {
    return denies(NameWords.of(name));
  }

  private boolean denies(List<String> words) {
    return has(words, Meaning.NOT_PAYING) || asks(words);
  }

  /** Whether the name or path says that money goes back. */
  public boolean refunds(String pathOrName) {
    return givesBack(NameWords.of(pathOrName));
  }

  private boolean givesBack(List<String> words) {
    return has(words, Meaning.REFUNDING) || has(words, Meaning.CANCELLING);
  }

  public boolean isAmount(String field) {
    return isField(Meaning.AMOUNT, field);
  }

  public boolean namesOperation(String field) {
    return isField(Meaning.OPERATION_FIELD, field);
  }

  /** Whether the request says how a payment has ended, and so only records it. */
  public boolean reportsOutcome(List<String> fields, UnaryOperator<String> valueOf) {
    return fields.stream()
        .filter(field -> isField(Meaning.STATUS_FIELD, field))
        .anyMatch(field -> has(NameWords.of(valueOf.apply(field)), Meaning.OUTCOME));
  }

  public boolean isCurrency(String field) {
    return isField(Meaning.CURRENCY, field);
  }

  /** The fields by which a provider may remove duplicates; in a refund, its own number if any. */
  public List<String> references(List<String> fields, boolean refund) {
    List<String> guards =
        fields.stream().filter(it -> isField(Meaning.DUPLICATE_GUARD, it)).toList();
    if (!guards.isEmpty()) {
      return guards;
    }
    List<String> own = fields.stream().filter(it -> isField(Meaning.REFUND_REFERENCE, it)).toList();
    return refund && !own.isEmpty()
        ? own
        : fields.stream().filter(it -> isField(Meaning.REFERENCE, it)).toList();
  }

  /** Whether a {@code [[harmless]]} entry lists the path. */
  public boolean isDismissed(String path) {
    return !path.isEmpty() && dismissed.stream().anyMatch(it -> it.describes(Url.of(path)));
  }

  /** The names that have the meaning, as far as they are written without wildcards. */
  public Set<String> names(Meaning meaning) {
    return patterns.getOrDefault(meaning, NONE).exact;
  }

  private boolean pays(List<String> words) {
    return moves(words)
        || (has(words, Meaning.PAYMENT_NOUN)
            && (!has(words, Meaning.BESIDE_PAYMENT)
                || has(words, Meaning.CONFIRMING)
                || has(words, Meaning.CANCELLING)));
  }

  private boolean moves(List<String> words) {
    return has(words, Meaning.PAYING)
        || has(words, Meaning.PAYING_OUT)
        || has(words, Meaning.REFUNDING);
  }

  private boolean asks(List<String> words) {
    // A getter of a URL says what the URL is for, as in `getPayoutUrl`.
    return !words.isEmpty()
        && is(Meaning.ASKING, words.get(0))
        && !is(Meaning.NEUTRAL, words.get(words.size() - 1));
  }

  /** Whether the answer of a request to that path says nothing of any one payment. */
  public boolean isUnrelated(String path) {
    // In `/customers/{id}`, the part before the variable says what is asked about.
    return has(lastWords(path.replaceFirst("/\\{\\w*}$", "")), Meaning.UNRELATED);
  }

  public boolean signsEvents(String header) {
    return header.indexOf('-') > 0 && is(Meaning.SIGNATURE_HEADER, header.toLowerCase(Locale.ROOT));
  }

  /**
   * A path that ends in an action may have a collection before that, if the action is on one item
   * or the collection is named after it, as in {@code /refund-records/refund}.
   */
  private List<String> wordsOf(String path) {
    String written = Url.of(path).path();
    int item = written.lastIndexOf(Url.VARIABLE + "/") + 1;
    int last = written.lastIndexOf('/') + 1;
    boolean repeated = NameWords.of(written.substring(0, last)).containsAll(lastWords(path));
    int start = repeated ? Math.max(item, last) : item;
    List<String> words = NameWords.of(written.substring(0, start));
    List<String> action = NameWords.of(written.substring(start));
    if (moves(action)) {
      words.removeIf(word -> is(Meaning.COLLECTION, word));
    }
    words.addAll(action);
    return words;
  }

  private static List<String> lastWords(String path) {
    String written = Url.of(path).path();
    return NameWords.of(written.substring(written.lastIndexOf('/') + 1));
  }

  public boolean has(List<String> words, Meaning meaning) {
    for (String word : words) {
      if (is(meaning, word)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasField(List<String> fields, Meaning meaning) {
    return fields.stream().anyMatch(field -> isField(meaning, field));
  }

  private boolean isField(Meaning meaning, String field) {
    return is(meaning, String.join("_", NameWords.of(field)));
  }
}
