package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What names mean, above all those by which a request is inferred to be a payment. */
public final class Vocabulary {
  private static final Pattern LAST_VARIABLE = Pattern.compile("/\\{\\w*}$");

  /** What a request's names say of it. */
  public enum Verdict {
    NOT_A_PAYMENT,
    PAYMENT,
    PAYOUT,
    REFUND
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
   * @param fields the names of all the request's fields, and those of its answer that lead to a
   *     page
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
        said.stream().allMatch(word -> is(Meaning.CANCELLING, word))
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
    if (has(said, Meaning.NOT_PAYING)
        || joins(end, Meaning.NOT_PAYING)
        || asks(end)
        || !pays(said)
        || isDismissed(path)) {
      return Verdict.NOT_A_PAYMENT;
    }
    if (givesBack(said)) {
      return Verdict.REFUND;
    }
    if (paysOut(said)) {
      return Verdict.PAYOUT;
    }
    // In `/pay/create_order`, only the API as a whole is about paying.
    String written = Url.of(path).path();
    NameWords.of(written.substring(0, written.lastIndexOf('/') + 1)).forEach(said::remove);
    List<String> sender = NameWords.of(names.isEmpty() ? "" : names.get(names.size() - 1));
    if (!pays(said)
        && !has(said, Meaning.CONFIRMING)
        && (has(sender, Meaning.NOT_PAYING) || has(sender, Meaning.BESIDE_PAYMENT))) {
      return Verdict.NOT_A_PAYMENT;
    }
    said.removeIf(word -> is(Meaning.CHECKING_OUT, word));
    boolean opensPage =
        !has(said, Meaning.PAYING)
            && !has(said, Meaning.CONFIRMING)
            && (hasField(fields, Meaning.RETURN_ADDRESS)
                || hasField(fields, Meaning.PAGE_ADDRESS)
                || has(wordsOf(path), Meaning.PAGE)
                || joins(end, Meaning.PAGE)
                || has(sender, Meaning.PAGE)
                || has(sender, Meaning.ADDRESS))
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

  /** Whether it is the name of the URL for one of those. */
  public boolean namesOtherAddress(String name) {
    List<String> words = NameWords.of(name);
    return has(words, Meaning.ADDRESS) && has(words, Meaning.NOT_PAYING);
  }

  private boolean denies(List<String> words) {
    return has(words, Meaning.NOT_PAYING) || asks(words);
  }

  /** Whether the name or path says that money goes back. */
  public boolean refunds(String pathOrName) {
    return givesBack(NameWords.of(pathOrName));
  }

  /** Whether the path says no more than {@code /cancel} or {@code /confirm}, and not of what. */
  public boolean onlyEndsOrConfirms(String path) {
    return NameWords.of(path).stream()
        .allMatch(word -> is(Meaning.CANCELLING, word) || is(Meaning.CONFIRMING, word));
  }

  private boolean givesBack(List<String> words) {
    return has(words, Meaning.REFUNDING) || has(words, Meaning.CANCELLING);
  }

  public boolean isAmount(String field) {
    return isField(Meaning.AMOUNT, field);
  }

  public boolean leadsToPage(String field) {
    return isField(Meaning.PAGE_ADDRESS, field);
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

  /** Whether the field can tell one refund of a payment from another. */
  public boolean namesRefund(String field) {
    return isField(Meaning.REFUND_REFERENCE, field) || isField(Meaning.DUPLICATE_GUARD, field);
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
    return has(words, Meaning.PAYING) || paysOut(words) || has(words, Meaning.REFUNDING);
  }

  private boolean paysOut(List<String> words) {
    return has(words, Meaning.PAYING_OUT) || joins(words, Meaning.PAYING_OUT);
  }

  /** A word may be written as two, as in {@code cash-out} or {@code preCreate}. */
  private boolean joins(List<String> words, Meaning meaning) {
    for (int i = 1; i < words.size(); i++) {
      if (is(meaning, words.get(i - 1) + words.get(i))) {
        return true;
      }
    }
    return false;
  }

  private boolean asks(List<String> words) {
    // A getter of a URL says what the URL is for, as in `getPayoutUrl`.
    return !words.isEmpty()
        && is(Meaning.ASKING, words.get(0))
        && !is(Meaning.ADDRESS, words.get(words.size() - 1));
  }

  /** Whether the answer of a request to that path says nothing of any one payment. */
  public boolean isUnrelated(String path) {
    // In `/customers/{id}`, the part before the variable says what is asked about.
    return has(lastWords(LAST_VARIABLE.matcher(path).replaceFirst("")), Meaning.UNRELATED);
  }

  /** What a part of a path asks about: {@code refund} for {@code query_refund}, or else itself. */
  public String askedAbout(String part) {
    List<String> words = NameWords.of(part);
    boolean asks = words.removeIf(word -> is(Meaning.ENQUIRING, word));
    return asks && words.size() == 1 ? words.get(0) : part;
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
