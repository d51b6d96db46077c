package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Fingerprint;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rule for one key that different payments use. */
final class SharedKeys {
  private static final String HARM = ", so each payment after the first is dropped or refused.";
  private static final String REMEDY =
      "Give each operation a key of its own: make it once for that operation, or derive it from what is being paid.";

  private final Case current;
  private final MethodDef root;
  private final Set<Node> reported = new HashSet<>();

  SharedKeys(Case current, MethodDef root) {
    this.current = current;
    this.root = root;
  }

  void check() {
    for (Send send : current.repetitions().sends()) {
      for (Node key : send.request().keys()) {
        String why =
            KeyKind.of(key) == KeyKind.TOKEN
                ? null
                : fixedForGood(current, key, isSetUp(key, send));
        if (why != null && servesManyPayments(key, send) && reported.add(key)) {

          report(key, send, null, "The idempotency key is " + why + HARM);
        }
      }
    }
    for (Repetition repetition : current.repetitions().all()) {
      for (Node key :
          repetition.repeat() == Repeat.BATCH
              ? repetition.send().request().keys()
              : List.<Node>of()) {
        if (KeyKind.of(key) != KeyKind.TOKEN
            && isSameForAllItems(repetition, key)
            && reported.add(key)) {

          report(
              key,
              repetition.send(),
              repetition,
              "The idempotency key is the same for every item of "
                  + repetition.scope().name()
                  + HARM);
        }
      }
    }
  }

  /** Whether the key is a default header of a client that is made once. */
  private boolean isSetUp(Node key, Send send) {
    Codebase codebase = current.codebase();
    boolean madeOnce = codebase.initialises(root) || codebase.makesBean(root);
    return KeyKind.of(key) == KeyKind.DEFAULT
        && (key.birth().frame().lifetime() != Frame.Lifetime.CALL
            || (send.isImplied() && madeOnce && key.birth().pass() == null));
  }

  /**
   * Why a key never changes while the application runs, or null if it may.
   *
   * @param setUp whether all of its code runs only once
   */
  static @Nullable String fixedForGood(Case current, Node key, boolean setUp) {
    String why = "a constant";
    boolean hasValue = false;
    for (Value source : Sources.computing(key)) {
      hasValue |=
          source instanceof Constant constant
              && constant.value() != null
              && !"".equals(constant.value());
      if (source instanceof Choice && Choice.withoutNull(source).size() > 1) {
        return null;
      }
      if (source instanceof Node node && !node.origin().isTransparent() && !node.isSymbolic()) {
        boolean kept =
            node.origin() == Origin.FRESH
                && (setUp || node.birth().frame().lifetime() == Frame.Lifetime.APPLICATION);
        if (!kept) {
          return keptLazily(current, key);
        }
        hasValue = true;
        why = "made once by " + Wording.source(node) + " and kept for the whole application";
      }
    }
    return !hasValue
        ? null
        : setUp ? "a default header, the same on all of a client's requests" : why;
  }

  private static @Nullable String keptLazily(Case current, Node key) {
    Hierarchy.Field field = null;
    for (Node fresh : Sources.computing(key, Origin.FRESH)) {
      field = current.recording().keptForGood().get(fresh);
      if (field == null) {
        return null;
      }
    }
    for (Value source : field == null ? List.<Value>of() : Sources.computing(key)) {
      if (field != null
          && source instanceof Node node
          && node.origin().isOutside()
          && !node.label().equals(field.definition().name())) {
        return null;
      }
    }
    return field == null
        ? null
        : "made once and kept in `" + field.definition().name() + "` for the whole application";
  }

  /** A constant is right for a one-off whose whole request is constant. */
  private boolean servesManyPayments(Node key, Send send) {
    if (send.isImplied()) {
      boolean alone = current.recording().sends().isEmpty();
      return KeyKind.of(key) == KeyKind.DEFAULT
          || (KeyKind.of(key) == KeyKind.OPTION && alone && !current.codebase().initialises(root));
    }

    Predicate<Node> varies =
        node ->
            node.origin() == Origin.PARAMETER
                || node.origin() == Origin.ITEM
                || node.origin() == Origin.ANSWER
                || (node.origin() == Origin.COMPONENT && isPerPayment(node));
    if (!Sources.anyInfluence(send.request().content(), varies)) {
      current.confirmRequest(send);
    }
    return Sources.anyInfluence(send.request().content(), varies)
        || Sources.anyInfluence(
            send.request().url(),
            node ->
                node.origin() == Origin.PARAMETER
                    && node.type().equals(Types.STRING)
                    && node != send.request().url());
  }

  /** A number in a field of an object that is no singleton is that payment's amount. */
  private boolean isPerPayment(Node field) {
    return (field.type().equals("long") || field.type().equals("java.math.BigDecimal"))
        && !current.codebase().annotations().isSingleton(root.owner())
        && Sources.base(field).type().equals(root.owner().name());
  }

  private static boolean isSameForAllItems(Repetition repetition, Node key) {
    Send send = repetition.send();
    Scope loop = repetition.scope();
    Predicate<Node> item = node -> Loops.isItem(node, loop);
    // The same request to one server after another is one operation.
    boolean differs =
        Sources.anyInfluence(send.request().content(), item)
            || (Sources.anyInfluence(send.request().url(), item)
                && !Sources.anyInfluence(start(send.request().url()), item));
    boolean stopsEarly =
        loop.has(Scope.Trait.LEAVES_ON_SUCCESS) || loop.has(Scope.Trait.TESTS_REPLY);
    if (!differs
        || (stopsEarly && Loops.isCalledOnItem(send, loop))
        || picksOneItem(send, loop)
        || repetition.earlier().stream().allMatch(send::repeats)) {
      return false;
    }
    long fingerprint = Fingerprint.exact(key);
    for (Send earlier : repetition.earlier()) {
      for (Node before :
          earlier.moment().route().equals(send.moment().route())
              ? earlier.request().keys()
              : List.<Node>of()) {
        if (Fingerprint.exact(before) == fingerprint) {
          return !Sources.anyInfluence(key, item);
        }
      }
    }
    return false;
  }

  private static Value start(Value url) {
    Value first = url;
    while (first instanceof Node node && node.origin().isTransparent() && !node.parts().isEmpty()) {
      first = node.parts().get(0);
    }
    return first;
  }

  /** A loop that looks for the item which equals something sends for that one only. */
  private static boolean picksOneItem(Send send, Scope loop) {
    for (Facts.Fact fact : send.moment().facts().since(loop.opening().facts())) {
      if (fact.isEquality()
          && fact.subject().parts().stream()
              .noneMatch(
                  part ->
                      part instanceof Constant || (part instanceof Node it && it.isSymbolic()))) {
        return true;
      }
    }
    return false;
  }

  private void report(Node key, Send send, @Nullable Repetition batch, String message) {
    Moment anchor = handOver(key, batch);
    Trace trace = new Trace();
    if (batch != null) {
      trace.repeats(batch.scope(), Repeat.BATCH);
    }
    for (Node fresh : Sources.computing(key, Origin.FRESH)) {
      trace.add(fresh.birth().place(), Wording.source(fresh) + " is evaluated once");
    }
    trace.keyAndSend(anchor, key, send);
    Finding finding = trace.finding(Rule.SHARED_IDEMPOTENCY_KEY, anchor, message, REMEDY, null);
    current.report(
        KeyKind.of(key) == KeyKind.DEFAULT
            ? new Candidate(finding, null, null)
            : Candidate.of(finding, send, null));
  }

  /** Where the key is set, or the call that hands its value to the helper which sets it. */
  private static Moment handOver(Node key, @Nullable Repetition batch) {
    Set<Value> sources = new HashSet<>(Sources.computing(key));
    Moment at = key.birth();
    while (true) {
      Frame frame = at.frame();
      Moment call = frame.call();
      if (call == null
          || frame.depth() <= 1
          || frame.definition() != null
          || (batch != null && frame == batch.scope().opening().frame())) {
        return at;
      }
      boolean handed = false;
      for (Value given : Contents.reachable(frame.arguments(), frame.heap())) {
        handed |=
            sources.contains(given)
                && !(given instanceof Node it && it.origin() == Origin.COMPONENT);
      }
      if (!handed) {
        return at;
      }
      at = call;
    }
  }
}
