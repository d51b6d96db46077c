package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Lesser;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.catalogue.Vendor;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Accessors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which operation a request is.
 *
 * @param references the fields by which the provider removes duplicates, as keys
 * @param hidden whether it may have a reference that cannot be seen
 * @param decidedBy the caller's values that showed which operation it is
 */
record Recognition(Payment payment, List<Node> references, boolean hidden, List<Value> decidedBy) {
  static final Recognition NONE =
      new Recognition(Payment.BY_KEY_ALONE, List.of(), false, List.of());
  private static final String PATH_REFERENCE = "{path}";

  /**
   * What the catalogue's entry makes of the request, or null if the entry is about other requests.
   *
   * @param operation the call's name, or the URL's path
   */
  static @Nullable Recognition byEntry(
      Machine machine, Entry entry, String operation, Supplier<RequestFields> request, Value url) {
    Vendor vendor = machine.catalogue().vendorOf(entry);
    if (entry.flag(Attribute.KEY_OPTIONAL)
        && !entry.has(Attribute.REFERENCE)
        && !entry.has(Attribute.REQUEST)
        && !entry.has(Attribute.ONLY_WITH)) {
      return harmless(vendor, entry);
    }
    RequestFields fields = request.get();
    List<TypePattern> types = machine.catalogue().types(entry, Attribute.REQUEST);
    List<Value> typed = new ArrayList<>(fields.objects());
    typed.removeIf(object -> !TypePattern.anyMatches(types, object.type()));
    if ((!types.isEmpty() && typed.isEmpty())
        || (entry.flag(Attribute.SOLE) && isOtherRequest(machine, fields))
        || !entry.texts(Attribute.ONLY_WITH).stream().allMatch(fields::holds)) {
      machine.effects().noteOpen(fields.unknownParts());
      return null;
    }
    boolean mayBeLesser =
        entry.has(Attribute.LESSER) && !fields.setsAny(entry.texts(Attribute.LESSER_WITHOUT));
    Payment.Harm harm =
        harmOf(entry, mayBeLesser && (fields.isInSight() || !entry.has(Attribute.LESSER_WITHOUT)));
    boolean direct = !mayBeLesser && isDirect(machine, entry, fields);
    List<String> names = entry.texts(Attribute.REFERENCE);
    if (names.isEmpty() && harm == Payment.Harm.SUSPECTED) {
      Vocabulary words = machine.catalogue().vocabulary();
      names =
          guessedReferences(
              machine,
              fields,
              entry.choice(Attribute.LESSER, Lesser.INTENT) == Lesser.REFUND
                  || words.refunds(operation + " " + entry.text(Attribute.ONLY_WITH)));
    }
    // Where one call or URL serves all, the operation is made where its name is set.
    List<Value> decidedBy = new ArrayList<>(typed);
    if (entry.flag(Attribute.SUSPECTED)) {
      entry.texts(Attribute.ONLY_WITH).stream()
          .map(fields::holderOfSetting)
          .filter(Objects::nonNull)
          .forEach(decidedBy::add);
    }
    List<Node> references = asKeys(machine, KeyKind.REFERENCE, names, fields, url);
    boolean unread =
        entry.has(Attribute.REFERENCE) && !entry.has(Attribute.LESSER) && fields.isIllegible();
    boolean hidden =
        references.isEmpty()
            && (unread
                || fields.mayHoldMore(entry.has(Attribute.REQUEST))
                || fields.mentionsAny(entry.texts(Attribute.REFERENCE)))
            && (entry.has(Attribute.REFERENCE)
                || (harm == Payment.Harm.SUSPECTED && !vendor.keyless()));
    return new Recognition(
        new Payment(harm, vendor, entry, direct, mayBeLesser && !fields.isInSight()),
        references,
        hidden || entry.flag(Attribute.KEY_REQUIRED),
        decidedBy);
  }

  /** A request to that provider which needs no key. */
  static Recognition harmless(Vendor vendor, @Nullable Entry entry) {
    return new Recognition(
        new Payment(Payment.Harm.NONE, vendor, entry, false, false), List.of(), false, List.of());
  }

  Recognition suspected() {
    return new Recognition(payment.with(Payment.Harm.SUSPECTED), references, hidden, decidedBy);
  }

  /** What is left of an entry's word where only the path points to its provider. */
  @Nullable Recognition guessed() {
    Payment.Harm harm = payment.harm();
    if (harm == Payment.Harm.NONE || harm == Payment.Harm.SPARE_INTENT) {
      return null;
    }
    return new Recognition(
        new Payment(
            harm == Payment.Harm.SAFE_BY_NATURE ? harm : Payment.Harm.SUSPECTED,
            payment.vendor(),
            null,
            false,
            false),
        references,
        hidden,
        decidedBy);
  }

  /**
   * Where one URL serves all, the request's class may show that it only asks or opens a session.
   */
  private static boolean isOtherRequest(Machine machine, RequestFields fields) {
    return fields.objects().stream()
        .filter(it -> machine.classOf(it.type()) != null)
        .limit(1)
        .anyMatch(it -> machine.catalogue().vocabulary().denies(Types.simpleName(it.type())));
  }

  private static boolean isDirect(Machine machine, Entry entry, RequestFields fields) {
    return entry.flag(Attribute.DIRECT)
        || entry.texts(Attribute.DIRECT_WITH).stream()
            .anyMatch(
                name ->
                    fields.setsAny(List.of(name)) && !isMadeOnTheSpot(machine, fields.get(name)));
  }

  /** A customer whom the provider has only just made is no saved one. */
  private static boolean isMadeOnTheSpot(Machine machine, @Nullable Value field) {
    return field != null
        && Choice.withoutNull(field).stream()
            .allMatch(
                it ->
                    it instanceof Node id
                        && id.isProperty()
                        && Lineage.base(id).is(Mark.LOOK_UP)
                        && machine
                            .catalogue()
                            .means(Meaning.CREATES, machine.memory().label(Lineage.base(id))));
  }

  private static Payment.Harm harmOf(Entry entry, boolean lesser) {
    if (entry.flag(Attribute.KEY_OPTIONAL)) {
      return Payment.Harm.NONE;
    }
    if (entry.flag(Attribute.ONCE)) {
      return Payment.Harm.SAFE_BY_NATURE;
    }
    if (lesser) {
      return entry.choice(Attribute.LESSER, Lesser.INTENT) == Lesser.INTENT
          ? Payment.Harm.SPARE_INTENT
          : Payment.Harm.REFUSED_REFUND;
    }
    return entry.flag(Attribute.SUSPECTED) ? Payment.Harm.SUSPECTED : Payment.Harm.MOVES_MONEY;
  }

  /**
   * What the words of a request that no entry lists make of it.
   *
   * @param names of the client's method or of what gave the URL, and of the enclosing method
   */
  static Recognition byWords(
      Machine machine,
      String path,
      List<String> names,
      List<Value> content,
      Supplier<RequestFields> request,
      Vendor vendor) {
    Vocabulary words = machine.catalogue().vocabulary();
    List<String> all = new ArrayList<>(List.of(payingType(machine, content)));
    all.addAll(names);
    boolean named = words.mayPay(path) || all.stream().anyMatch(words::mayPay);
    boolean pathless = path.chars().noneMatch(Character::isLetter) && names.get(0).isEmpty();
    if (words.isDismissed(path) || (!named && !pathless)) {
      return NONE;
    }
    RequestFields fields = request.get();
    if (!named) {
      // One URL serves all, so only a field such as `refund_total` or `method=charge` can tell.
      fields.names().stream()
          .filter(words::isAmount)
          .flatMap(name -> Stream.of(name, RequestFields.plain(name)))
          .filter(words::mayPay)
          .findFirst()
          .ifPresent(name -> all.set(0, name));
      fields.names().stream()
          .filter(words::namesOperation)
          .map(fields::get)
          .filter(Objects::nonNull)
          .flatMap(field -> field.options().stream())
          .map(fields::textOf)
          .filter(words::mayPay)
          .findFirst()
          .ifPresent(operation -> all.set(0, operation));
    }
    List<String> mentioned = new ArrayList<>(fields.names());
    namesRead(machine).stream().filter(words::leadsToPage).forEach(mentioned::add);
    Vocabulary.Verdict verdict = words.judge(path, all, mentioned);
    if (verdict == Vocabulary.Verdict.NOT_A_PAYMENT) {
      if (pathless) {
        machine.effects().noteOpen(fields.objects());
      }
      if (named && !fields.hasAmount()) {
        machine.effects().noteOpen(fields.unknownParts());
        fields.openTexts();
      }
      return NONE;
    }
    if (words.reportsOutcome(
        fields.names(),
        name -> fields.textOf(Objects.requireNonNullElse(fields.get(name), Constant.NULL)))) {
      return NONE;
    }
    // A shared sender says nothing itself: the operation is made where its amount is set.
    boolean saidHere = words.mayPay(path) || words.mayPay(names.get(names.size() - 1));
    List<Value> decidedBy =
        saidHere
            ? List.of()
            : fields.names().stream()
                .filter(words::isAmount)
                .limit(1)
                .map(fields::holderOf)
                .toList();
    List<Node> references =
        asKeys(
            machine,
            KeyKind.REFERENCE,
            guessedReferences(machine, fields, verdict == Vocabulary.Verdict.REFUND),
            fields,
            Constant.NULL);
    return new Recognition(
        new Payment(
            Payment.Harm.SUSPECTED, vendor, null, verdict == Vocabulary.Verdict.PAYOUT, false),
        references,
        references.isEmpty() && fields.hasUnnamedParts(),
        decidedBy);
  }

  /** The texts and the properties by which the current method may take an answer apart. */
  private static List<String> namesRead(Machine machine) {
    List<String> names = new ArrayList<>();
    for (Instruction instruction : machine.code().method().instructions()) {
      if (instruction instanceof Instruction.Load load && load.value() instanceof String text) {
        names.add(text);
      } else if (instruction instanceof Instruction.Call call && call.arguments().isEmpty()) {
        names.add(Accessors.property(call.method().name()));
      }
    }
    return names;
  }

  /**
   * The outermost class of the request that speaks of paying, unless one round it only records or
   * asks.
   */
  private static String payingType(Machine machine, List<Value> content) {
    Vocabulary words = machine.catalogue().vocabulary();
    for (Value source : Lineage.computing(Choice.of(content))) {
      if (source instanceof Node node
          && !machine.catalogue().isLibrary(node.type())
          && !machine.catalogue().means(Meaning.ANSWER_TYPE, node.type())) {
        String name = Types.simpleName(node.type());
        if (words.mayPay(name)) {
          return name;
        }
        if (node.origin().isTransparent() && words.denies(name)) {
          break;
        }
      }
    }
    return "";
  }

  /** The fields that look like references. One that is the same for all requests protects none. */
  private static List<String> guessedReferences(
      Machine machine, RequestFields fields, boolean refund) {
    List<String> names = machine.catalogue().vocabulary().references(fields.names(), refund);
    List<String> varying = new ArrayList<>(names);
    varying.removeIf(name -> fields.reference(name) instanceof Constant);
    return varying.isEmpty() ? names : varying;
  }

  /**
   * The keys that only the whole body shows, such as a property that is sent under another name.
   */
  static List<Node> keysAmong(Machine machine, RequestFields fields) {
    List<String> names =
        fields.names().stream().filter(machine.catalogue().keyNames()::isBodyKey).limit(1).toList();
    return asKeys(machine, KeyKind.BODY, names, fields, Constant.NULL);
  }

  private static List<Node> asKeys(
      Machine machine, KeyKind kind, List<String> names, RequestFields fields, Value url) {
    List<Node> references = new ArrayList<>();
    for (String name : names) {
      Value value =
          name.equals(PATH_REFERENCE)
              ? DraftUrls.withVariables(machine, url, fields)
              : fields.reference(name);
      if (value != null) {
        Node key =
            Node.of(Origin.KEY, Types.STRING)
                .label(name)
                .parts(List.of(machine.contents().snapshot(value)))
                .detail(new Detail.Key(kind, machine.site(), false, false))
                .at(machine.now());
        machine.demands().require(key);
        references.add(key);
      }
    }
    if (references.isEmpty() && !names.isEmpty()) {
      fields.openTexts();
    }
    return references;
  }

  /** The request's keys, with each reference that is not one of them already. */
  List<Node> with(List<Node> keys) {
    List<Node> all = new ArrayList<>(keys);
    for (Node reference : references) {
      if (keys.stream()
          .noneMatch(
              key ->
                  RequestFields.plain(key.label())
                      .equals(RequestFields.plain(reference.label())))) {
        all.add(reference);
      }
    }
    return all;
  }
}
