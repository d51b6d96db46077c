package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule for one key that different payments use. */
final class SharedKeys {
  private static final String HARM =
      ", so every later payment under that key is dropped or refused.";
  private static final String PERIOD_ALONE = "made only of the calendar period";
  private static final String REMEDY =
      "Give each operation a key of its own: derive it from what is being paid, or take it from the caller.";

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final Set<Node> reported = new HashSet<>();
  private final List<Fault> faults = new ArrayList<>();

  SharedKeys(Evidence evidence, Repetitions repetitions) {
    this.evidence = evidence;
    this.repetitions = repetitions;
  }

  List<Fault> check() {
    for (Node key : evidence.effects().keys()) {
      String why =
          key.createdAt().provider() == null ? null : fixedForGood(key, Send.impliedBy(key));
      if (why != null) {
        report(key, Send.impliedBy(key), null, "is " + why);
      }
    }
    for (Send send : repetitions.sends()) {
      if (evidence.inProvider() || send.point().provider() != null) {
        continue;
      }
      for (Node key : keysOf(send)) {
        String why = fixedForGood(key, send);
        if (why != null
            && servesManyPayments(key, send)
            && !(why.equals(PERIOD_ALONE) && goesToAccount(send, this::varies))) {
          report(key, send, null, "is " + why);
        } else if (isAmountAlone(key, send)) {
          report(key, send, null, "is made only of the amount");
        }
      }
    }
    // A claim on each item does not give it a key of its own.
    for (Repetition repetition :
        Stream.concat(repetitions.all().stream(), repetitions.excused().stream()).toList()) {
      for (Node key : keysOf(repetition.send())) {
        if (repetition.scope().form() == Scope.Form.LOOP
            && repetition.repeat().forgets()
            && isSameForAllItems(repetition, key)
            && !goesToAccount(
                repetition.send(), node -> LoopKind.isItem(node, repetition.scope()))) {
          report(
              key,
              repetition.send(),
              repetition,
              "is the same for every item of " + repetition.scope().name());
        }
      }
    }
    return faults;
  }

  static List<Node> keysOf(Send send) {
    return send.notes().faulted() || send.request().isSuspected()
        ? List.of()
        : send.request().keys().stream().filter(key -> KeyKind.of(key) != KeyKind.TOKEN).toList();
  }

  static boolean isKeptForGood(Node key) {
    return keptName(key) != null;
  }

  private static @Nullable String keptName(Node key) {
    return Lineage.computing(key).stream()
        .map(
            it ->
                it instanceof Node node && node.detail() instanceof Detail.KeptForGood kept
                    ? kept.name()
                    : null)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /**
   * Whether the method makes a client or a singleton, and so runs once for the whole application.
   */
  private boolean setsUp(boolean anyObject) {
    Codebase codebase = evidence.codebase();
    MethodDef method = evidence.code().method();
    return codebase.makesBean(method)
        || (codebase.initialises(method)
            && (anyObject
                || method.is(Modifier.STATIC)
                || codebase.annotations().isSingleton(method.owner())));
  }

  /** Why a key never changes while the application runs, or null if it may. */
  private @Nullable String fixedForGood(Node key, Send send) {
    boolean header =
        KeyKind.of(key) == KeyKind.DEFAULT
            && (key.is(Mark.LONG_LIVED)
                || (send.isImplied() && setsUp(true) && key.createdAt().pass() == null));
    String kept = keptName(key);
    String why =
        kept != null ? "made once and kept in `" + kept + "` for the whole application" : null;
    for (Value source : Lineage.computing(key)) {
      if ((source instanceof Choice && Choice.withoutNull(source).size() > 1 && kept == null)
          || mayHoldMore(source)) {
        return null;
      }
      why =
          why == null
                  && source instanceof Constant constant
                  && constant.value() != null
                  && !"".equals(constant.value())
              ? "a constant"
              : why;
      if (source instanceof Node node && isNameOrSetting(node)) {
        why = why == null ? "a constant" : why;
      } else if (source instanceof Node node
          && (node.isInput() || !node.origin().isTransparent())
          && !node.isSymbolic()) {
        boolean madeAtSetUp =
            node.origin() == Origin.FRESH
                && (header
                    || node.is(Mark.APPLICATION_WIDE)
                    || (key.createdAt().provider() != null
                        && node.createdAt().provider() == null
                        && setsUp(false)));
        boolean keptValue =
            kept != null
                && (node.origin() == Origin.FRESH
                    || (node.isProperty()
                        && node.parts().get(0) instanceof Node owner
                        && owner.is(Mark.LONG_LIVED)
                        && (node.label().equals(kept) || node.label().isEmpty())));
        if (!madeAtSetUp
            && !keptValue
            && !(node.origin() == Origin.PERIOD
                && node.parts().stream().allMatch(SharedKeys::isFixed))) {
          return null;
        }
        why =
            madeAtSetUp
                ? "made once by " + Wording.source(node) + " and kept for the whole application"
                : keptValue ? why : PERIOD_ALONE;
      }
    }
    return why != null && header ? "a default header, the same on all of a client's requests" : why;
  }

  /** Whether it is a list or a text to which unseen code may have added. */
  private static boolean mayHoldMore(Value source) {
    return source instanceof Node node && node.slots().containsKey(Slot.ESCAPED);
  }

  /** Whether it is read from an enum constant alone, or from a singleton's one setting. */
  private boolean isNameOrSetting(Node node) {
    if (node.detail() instanceof Detail.Property property && property.field() != null) {
      Hierarchy.Field field = property.field();
      AnnotationIndex annotations = evidence.codebase().annotations();
      return annotations.haveRole(field.definition().annotations(), field.owner(), Role.SETTING)
          && annotations.isSingleton(field.owner())
          && evidence.codebase().fieldWrites().laterWrites(field) == 0;
    }
    Node constant = node.namedConstant();
    return constant != null && constant.is(Mark.ENUM_CONSTANT) && !constant.isInput();
  }

  private static boolean isFixed(Value value) {
    return !Lineage.anyInfluence(
        value,
        node ->
            node.origin() == Origin.PARAMETER
                || node.origin() == Origin.ITEM
                || node.origin() == Origin.ANSWER);
  }

  /** A constant is right for a one-off whose whole request is constant. */
  private boolean servesManyPayments(Node key, Send send) {
    if (send.isImplied()) {
      boolean setByItself = KeyKind.of(key) == KeyKind.OPTION || KeyKind.of(key) == KeyKind.HEADER;
      return KeyKind.of(key) == KeyKind.DEFAULT
          || (setByItself
              && evidence.effects().sends().isEmpty()
              && !evidence.codebase().initialises(evidence.code().method()));
    }
    Value url = send.request().url();
    return Lineage.anyInfluence(send.request().content(), this::varies)
        || Lineage.anyInfluence(
            url,
            node ->
                node.origin() == Origin.PARAMETER
                    && node.type().equals(Types.STRING)
                    && node != url);
  }

  private boolean varies(Node node) {
    if (node.origin() != Origin.COMPONENT) {
      return node.origin() == Origin.PARAMETER
          || node.origin() == Origin.ITEM
          || node.origin() == Origin.ANSWER;
    }
    Hierarchy.Field field =
        node.detail() instanceof Detail.Property property ? property.field() : null;
    if (field == null || Types.isMutable(node.type())) {
      return false;
    }
    // A number that an object which is no singleton was made with is that payment's amount.
    Codebase codebase = evidence.codebase();
    return codebase.fieldWrites().laterWrites(field) > 0
        || (!node.type().equals(Types.STRING)
            && !field.definition().modifiers().contains(Modifier.STATIC)
            && !codebase.annotations().isSingleton(field.owner())
            && Lineage.base(node).type().equals(field.owner().name()));
  }

  /** Whether all that varies in the key is exactly what the request's amount is made of. */
  private boolean isAmountAlone(Node key, Send send) {
    Set<Long> own = variables(key);
    Set<Long> amounts = new HashSet<>();
    Set<Long> others = new HashSet<>();
    Vocabulary words = evidence.codebase().catalogue().vocabulary();
    if (own.isEmpty()
        || own.size() > 2
        || key.mayBeFresh()
        || send.request().payment().entry() == null) {
      return false;
    }
    Map<String, Value> fields = Lineage.fields(send.request().content());
    // A class for money holds the number under a name such as `value`.
    Set<Value> inMoney = new HashSet<>();
    fields.forEach(
        (name, value) ->
            inMoney.addAll(
                words.isAmount(name) && value instanceof Node it
                    ? it.slots().values()
                    : List.of()));
    fields.forEach(
        (name, value) -> {
          if (words.isCurrency(name)) {
            own.removeAll(variables(value));
          } else {
            (words.isAmount(name) || (inMoney.contains(value) && Types.isNumber(value.type()))
                    ? amounts
                    : others)
                .addAll(
                    value instanceof Node it && it.is(Mark.SNAPSHOT) ? Set.of() : variables(value));
          }
        });
    return own.size() == 1 && own.equals(amounts) && Collections.disjoint(own, others);
  }

  private static Set<Long> variables(Value value) {
    Set<Long> variables = new HashSet<>();
    for (Value source : Lineage.computing(value)) {
      if (source instanceof Node node
          && (node.isInput() || !node.origin().isTransparent())
          && !node.isSymbolic()
          && node.origin() != Origin.PERIOD) {
        // What a caller has worked out, or an object that stands for its text, may hold more than
        // the amount.
        variables.add(
            node.is(Mark.HAS_PARTS)
                    || node.origin() == Origin.UNKNOWN
                    || Types.isMutable(node.type())
                ? Digest.mix(node.digest().loose(), value.hashCode())
                : node.digest().loose());
      }
    }
    return variables;
  }

  private static boolean isSameForAllItems(Repetition repetition, Node key) {
    Send send = repetition.send();
    Scope loop = repetition.scope();
    Value url = send.request().url();
    Predicate<Node> item = node -> LoopKind.isItem(node, loop);
    // The same request to one server after another is one operation.
    boolean differs =
        Lineage.anyInfluence(send.request().content(), item)
            || (Lineage.anyInfluence(url, item) && !Lineage.anyInfluence(start(url), item));
    boolean stopsEarly =
        loop.has(Scope.Trait.LEAVES_ON_SUCCESS) || loop.has(Scope.Trait.TESTS_REPLY);
    if (!differs
        || (stopsEarly && LoopKind.isCalledOnItem(send, loop))
        || picksOneItem(send, loop)
        || (repetition.earlier().stream().allMatch(send::repeats)
            && !send.request().content().isInfluencedBy(Mark.DRAWN))
        || Lineage.anyInfluence(key, item.or(SharedKeys::mayHoldMore))) {
      return false;
    }
    return repetition.earlier().stream()
        .filter(earlier -> earlier.point().trail().route() == send.point().trail().route())
        .flatMap(earlier -> earlier.request().keys().stream())
        .anyMatch(before -> before.digest().exact() == key.digest().exact());
  }

  /** A provider keeps keys apart by account, which a request's options name. */
  private boolean goesToAccount(Send send, Predicate<Node> chosenBy) {
    return evidence.effects().stores().stream()
        .filter(it -> it.kind() == Store.Kind.MEMORY && it.point().time() < send.point().time())
        .filter(it -> evidence.codebase().catalogue().hasRole(it.type(), Role.OPTIONS))
        .anyMatch(
            it -> it.values().stream().anyMatch(value -> Lineage.anyInfluence(value, chosenBy)));
  }

  private static Value start(Value url) {
    return url instanceof Node node && node.origin().isTransparent() && !node.parts().isEmpty()
        ? start(node.parts().get(0))
        : url;
  }

  /** A loop that looks for the item which equals somethingsends for that one only. */
  private static boolean picksOneItem(Send send, Scope loop) {
    return send.point().facts().since(loop.opening().facts()).stream()
        .anyMatch(
            fact ->
                fact.isEquality()
                    && fact.subject().parts().stream()
                        .noneMatch(
                            part ->
                                part instanceof Constant
                                    || (part instanceof Node it && it.isSymbolic())));
  }

  private void report(Node key, Send send, @Nullable Repetition batch, String why) {
    Node set = KeyKind.original(key);
    // A key that the caller has set is reported there, once this call has shown what it is sent
    // with.
    if (!(set.detail() instanceof Detail.Key detail) || !reported.add(set)) {
      return;
    }
    Site anchor = detail.handedOver() != null ? detail.handedOver() : evidence.anchor(send.point());
    Trace trace = new Trace(anchor);
    if (batch != null) {
      trace.repeats(batch);
    }
    Lineage.computing(key, Origin.FRESH).stream()
        .filter(fresh -> fresh.createdAt().hasTrail())
        .limit(1)
        .forEach(
            fresh -> trace.source(fresh.createdAt(), Wording.source(fresh) + " is evaluated once"));
    Finding finding =
        trace
            .keyAndSend(key, send)
            .finding(
                Rule.SHARED_IDEMPOTENCY_KEY,
                "The " + Wording.key(key) + " " + why + HARM,
                REMEDY,
                null);
    faults.add(
        new Fault(
            finding,
            send,
            batch != null ? batch.scope() : evidence.whole(Scope.Form.HANDLER, "", anchor.place()),
            null,
            batch != null || why.endsWith(PERIOD_ALONE)));
  }
}
