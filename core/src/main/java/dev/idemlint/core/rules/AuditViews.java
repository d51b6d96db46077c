package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.ProvidedKey;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists each payment write of a method, with where its key comes from and what can repeat it. */
final class AuditViews {
  private record Source(KeyStatus status, String reason, boolean provisional) {}

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final Map<Long, Set<Step>> repeats = new HashMap<>();
  private final Map<Long, Fault> faults = new HashMap<>();

  /** The routes that an endpoint, a job or a listener repeats. */
  private final Set<Long> entered = new HashSet<>();

  AuditViews(Evidence evidence, Repetitions repetitions, List<Fault> found) {
    this.evidence = evidence;
    this.repetitions = repetitions;
    found.forEach(fault -> faults.putIfAbsent(routeOf(fault.send()), fault));
    for (Repetition it : repetitions.all()) {
      repeats
          .computeIfAbsent(routeOf(it.send()), unused -> new LinkedHashSet<>())
          .add(new Step(it.scope().place(), Wording.repeats(it)));
      if (it.repeat() == Repeat.REQUEST
          || it.repeat() == Repeat.SCHEDULE
          || it.repeat() == Repeat.LISTENER) {
        entered.add(routeOf(it.send()));
      }
    }
  }

  private List<Repetition> afterUnpaid(Send send) {
    return repetitions.excused().stream()
        .filter(
            it ->
                it.scope().has(Scope.Trait.ONLY_AFTER_UNPAID)
                    && routeOf(it.send()) == routeOf(send))
        .toList();
  }

  private static long routeOf(Send send) {
    return send.point().trail().route();
  }

  List<Judgement.View> list() {
    List<Judgement.View> views = new ArrayList<>();
    Set<Long> listed = new HashSet<>();
    for (Send send : repetitions.sends()) {
      Request request = send.request();
      boolean own =
          send.point().provider() == null
              && !evidence.inProvider()
              && send.decidedBy().isEmpty()
              && !(send.isImplied() && !evidence.effects().sends().isEmpty());
      if (own
          && (request.isKnownPayment() || request.isSuspected() || !request.provided().isEmpty())
          && listed.add(routeOf(send))) {
        views.add(view(send));
      }
    }
    return views;
  }

  private Judgement.View view(Send send) {
    Request request = send.request();
    Source source = sourceOf(send);
    String operation = send.isImplied() ? "a key with no send in sight" : request.operation();
    List<Step> trace = Trace.hops(send.madeAt().sites());
    trace.add(
        new Step(
            send.point().place(),
            send.isImplied() ? "sets the key" : "sends " + Wording.operation(send),
            Step.Topic.SEND));
    Set<Step> repeatedBy = new LinkedHashSet<>(repeats.getOrDefault(routeOf(send), Set.of()));
    afterUnpaid(send)
        .forEach(
            it ->
                repeatedBy.add(
                    new Step(
                        it.scope().place(),
                        Wording.repeats(it) + ", only where nothing was paid")));
    PaymentWrite write =
        new PaymentWrite(
            send.paymentPlace(),
            send.madeAt().first().member(),
            request.payment().vendor().name(),
            operation,
            request.isSuspected(),
            source.status,
            source.reason,
            guardOf(send),
            List.copyOf(repeatedBy),
            trace);
    return new Judgement.View(
        write,
        source.provisional,
        send.isImplied(),
        send.point().place(),
        write.claim().isEmpty() && entered.contains(routeOf(send)));
  }

  /**
   * What lets only one run get as far as the send. A look-up counts only where it stops a repeat.
   */
  private String guardOf(Send send) {
    Point claim = Claims.before(send, Point.ALWAYS, evidence);
    if (claim != null) {
      return "the write at " + where(claim);
    }
    return repetitions.excused().stream()
        .filter(it -> routeOf(it.send()) == routeOf(send))
        .map(it -> LookUps.before(it.send(), it.scope().opening(), evidence))
        .filter(Objects::nonNull)
        .findFirst()
        .map(asked -> "the look-up at " + where(asked))
        .orElse("");
  }

  private Source sourceOf(Send send) {
    Request request = send.request();
    Fault fault = faults.get(routeOf(send));
    Node cause =
        fault == null || fault.finding().rule() == Rule.REQUEST_CHANGES_UNDER_KEY
            ? null
            : fault.cause();
    if (fault != null && fault.finding().rule() == Rule.SHARED_IDEMPOTENCY_KEY) {
      return new Source(KeyStatus.SHARED, "different payments get the same key", false);
    }
    if (fault != null
        && cause != null
        && cause.origin() != Origin.PERIOD
        && fault.finding().rule() != Rule.FRAGILE_RETRY) {
      return new Source(KeyStatus.FRESH, made(cause) + ", new on each repeat", false);
    }
    List<Node> keys =
        Stream.concat(request.keys().stream(), request.provided().stream().map(ProvidedKey::key))
            .toList();
    if (keys.isEmpty()) {
      return request.payment().harm() == Payment.Harm.SAFE_BY_NATURE
          ? new Source(KeyStatus.STABLE, "the provider carries it out only once", false)
          : request.hidden()
              ? new Source(
                  KeyStatus.UNKNOWN, "its options come from code that cannot be seen", true)
              : new Source(
                  KeyStatus.MISSING,
                  request.isSuspected() ? "no key or reference is given" : "no key is given",
                  false);
    }
    // One stable key or reference protects the request.
    Source best =
        keys.stream()
            .map(key -> sourceOf(key, send))
            .min(Comparator.comparing(Source::status))
            .orElseThrow();
    return new Source(
        best.status,
        best.reason,
        best.provisional || send.notes().faulted() || !send.notes().reportedSources().isEmpty());
  }

  private Source sourceOf(Node key, Send send) {
    List<Node> fresh = Lineage.computing(key, Origin.FRESH);
    Source source = fresh.isEmpty() ? ofInputs(key) : ofFresh(fresh.get(0), key, send);
    if (KeyKind.of(key) != KeyKind.REFERENCE) {
      return source;
    }
    String doubt = fresh.isEmpty() ? doubtAbout(key, send) : "";
    return doubt.isEmpty()
        ? new Source(source.status, "`" + key.label() + "`, " + source.reason, source.provisional)
        : new Source(KeyStatus.UNKNOWN, "`" + key.label() + "`, " + doubt, source.provisional);
  }

  /** Why a reference that is only guessed may protect nothing, though it never changes. */
  private String doubtAbout(Node reference, Send send) {
    Request request = send.request();
    Vocabulary words = evidence.codebase().catalogue().vocabulary();
    if (!request.isSuspected() || request.payment().hasListedReferences()) {
      return "";
    }
    if (!reference.isInput() && reference.parts().get(0) instanceof Constant) {
      return "which is the same for every payment";
    }
    return words.refunds(request.operation() + " " + send.madeAt().first().member())
            && !words.namesRefund(reference.label())
        ? "which may name the payment and not this refund"
        : "";
  }

  private Source ofFresh(Node fresh, Node key, Send send) {
    if (!send.request().keys().contains(key)) {
      return new Source(KeyStatus.FRESH, made(fresh) + ", new on each request", false);
    }
    boolean repeated =
        send.point().scopes().stream().anyMatch(scope -> !fresh.isMadeIn(scope))
            || !fresh.isMadeIn(evidence.whole(Scope.Form.HANDLER, "", send.paymentPlace()));
    for (Repetition repetition : repetitions.all()) {
      if (routeOf(repetition.send()) == routeOf(send)
          && repetition.send().request().keys().size() > 0) {
        // Beside a stable reference, this key may still be new each time.
        boolean unstable =
            UnstableKeys.isUnprotected(repetition, evidence)
                || (repetition.keys().size() > 1
                    && repetition.keys().stream()
                        .anyMatch(
                            again ->
                                again.label().equals(key.label())
                                    && !Instability.causes(repetition, again, evidence).isEmpty()));
        return new Source(
            unstable ? KeyStatus.FRESH : KeyStatus.STABLE,
            made(fresh)
                + (unstable
                    ? ", new on each " + repetition.repeat().unit()
                    : ", made once for all attempts"),
            false);
      }
    }
    if (afterUnpaid(send).stream().anyMatch(it -> fresh.isMadeIn(it.scope()))) {
      return new Source(
          KeyStatus.FRESH, made(fresh) + ", new only after an attempt that paid nothing", false);
    }
    return repeated || send.notes().repeated() || isSentAgain(fresh)
        ? new Source(KeyStatus.STABLE, made(fresh) + ", made once for all attempts", false)
        : new Source(KeyStatus.FRESH, made(fresh) + ", on a path that nothing repeats", true);
  }

  /** A recursive retry shows as a further send, whose key comes from the same value. */
  private boolean isSentAgain(Node fresh) {
    return evidence.effects().sends().stream()
        .filter(send -> send.notes().repeated() || send.notes().reentered() != null)
        .flatMap(send -> send.request().keys().stream())
        .anyMatch(key -> Lineage.computing(key, Origin.FRESH).contains(fresh));
  }

  private Source ofInputs(Node key) {
    List<Node> ends =
        Lineage.computing(key).stream()
            .filter(
                it ->
                    it instanceof Node node
                        && (node.isInput() || !node.origin().isTransparent())
                        && !node.isSymbolic())
            .map(Node.class::cast)
            .toList();
    for (Node end : ends) {
      if (end.origin() == Origin.UNKNOWN && ends.size() == 1 && !end.isProperty()) {
        return new Source(KeyStatus.UNKNOWN, "from a value that was not followed", false);
      }
      // A row's property was stored, but a collaborator may make its answer anew each time.
      if (end.origin() == Origin.ANSWER && !end.isProperty() && !isAccessor(end)) {
        return new Source(
            KeyStatus.UNKNOWN, "from " + name(end) + ", whose code cannot be seen", false);
      }
    }
    for (Node passed : key.isInput() ? List.of(key) : Node.in(key.parts().get(0))) {
      // A key that is passed on as it came was made out of sight.
      if (passed.isInput()
          || (passed.origin().isOutside()
              && !Lineage.anyInfluence(passed, it -> it.origin() == Origin.ANSWER))) {
        return new Source(
            KeyStatus.UNKNOWN,
            "from " + name(passed) + ", which is set by code that cannot be seen",
            true);
      }
    }
    String names = ends.stream().map(this::name).distinct().collect(Collectors.joining(", "));
    boolean periodic = ends.stream().anyMatch(end -> end.origin() == Origin.PERIOD);
    return new Source(
        KeyStatus.STABLE,
        names.isEmpty()
            ? "a constant"
            : "from " + names + (periodic ? ", so it changes with the period" : ""),
        key.digest().fromInput());
  }

  /** A call without arguments on something that was handed in, such as {@code record.offset()}. */
  private static boolean isAccessor(Node answer) {
    return answer.parts().size() == 1
        && answer.parts().get(0) instanceof Node owner
        && owner.origin().isOutside()
        && Lineage.base(owner).origin() != Origin.COMPONENT;
  }

  private static String made(Node fresh) {
    return "from "
        + Wording.source(fresh)
        + (fresh.origin() == Origin.FRESH && fresh.createdAt().hasTrail()
            ? " at " + where(fresh.createdAt())
            : "");
  }

  private static String where(Point point) {
    String path = point.place().path().replace('\\', '/');
    return path.substring(path.lastIndexOf('/') + 1) + ":" + point.place().line();
  }

  private String name(Node end) {
    if (end.origin() == Origin.PERIOD || end.origin() == Origin.COUNTER) {
      return end.origin() == Origin.PERIOD ? "the calendar period" : "the loop's index";
    }
    String path = path(end);
    if (Lineage.base(end).origin() == Origin.ITEM && !Lineage.base(end).isInput()) {
      return path.isEmpty() ? "the item" : "the item's `" + path + "`";
    }
    return path.isEmpty() ? "a value" : "`" + path + "`";
  }

  /** A property with its owners, as in {@code order.customer.id}. */
  private String path(Node node) {
    if (node.isProperty() && node.parts().get(0) instanceof Node owner) {
      String before = path(owner);
      return before.isEmpty() || node.label().isEmpty()
          ? before + node.label()
          : before + "." + node.label().replace("$delegate", "");
    }
    boolean called = node.origin() == Origin.ANSWER || node.origin() == Origin.SKIPPED;
    return node.isInput()
        ? evidence.nameOf(node)
        : called && !node.label().isEmpty() ? node.label() + "()" : node.label();
  }
}
