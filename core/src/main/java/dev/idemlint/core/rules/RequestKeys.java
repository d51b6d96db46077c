package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.AnnotationIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules for an endpoint's payment that has no key of its caller's, and for a key that is thrown
 * away.
 */
final class RequestKeys {
  private static final Pattern EXPRESSION = Pattern.compile("#\\p{Alpha}");

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final List<Fault> faults = new ArrayList<>();

  RequestKeys(Evidence evidence, Repetitions repetitions) {
    this.evidence = evidence;
    this.repetitions = repetitions;
  }

  List<Fault> check() {
    for (Repetition repetition : repetitions.all()) {
      Send send = repetition.send();
      Request request = send.request();
      boolean movesMoney = request.movesMoney();
      // Where the provider's guard is not established, it is still known that money moves.
      boolean listed = request.isSuspected() && request.payment().entry() != null;
      if (repetition.repeat() == Repeat.REQUEST
          && (movesMoney || listed)
          && !send.notes().faulted()
          && send.notes().reportedSources().isEmpty()
          && hasNoLastingKey(repetition)) {
        Annotation ignored = movesMoney ? ignoredKey() : null;
        if (ignored != null) {
          reportIgnored(repetition, ignored);
        } else if (request.payment().direct() && !followsWhatIsRefusedTwice(send)) {
          reportUnguarded(repetition);
        }
      }
    }
    for (Send send : evidence.effects().sends()) {
      List<Node> keys = SharedKeys.keysOf(send);
      if (!keys.isEmpty()
          && send.point().provider() == null
          && send.notes().reportedSources().isEmpty()
          && keys.stream()
              .allMatch(
                  key ->
                      KeyKind.original(key).detail() instanceof Detail.Key it
                          && it.overwrites()
                          && !key.isInput())) {
        reportOverwrite(send, keys.get(0));
      }
    }
    return faults;
  }

  /** A second request fails at the earlier payment, and so never gets as far as this one. */
  private boolean followsWhatIsRefusedTwice(Send send) {
    return send.point().outcome().equals(Outcome.RETURNED)
        && evidence.effects().sends().stream()
            .filter(it -> it.point().time() < send.point().time())
            .map(Send::request)
            .anyMatch(
                it ->
                    it.payment().harm() == Payment.Harm.SAFE_BY_NATURE
                        || (it.isKnownPayment()
                            && it.keys().stream()
                                .anyMatch(
                                    key ->
                                        KeyKind.of(key) == KeyKind.REFERENCE
                                            && !key.mayBeFresh())));
  }

  /** A fresh value that is only a fallback leaves the caller's key in place. */
  private boolean hasNoLastingKey(Repetition repetition) {
    return MissingKeys.lacksKey(repetition, repetitions)
        || (UnstableKeys.isUnprotected(repetition, evidence)
            && repetition.keys().stream()
                .allMatch(
                    key ->
                        key.mayBeFresh()
                            && Lineage.computing(key, Origin.FRESH).stream()
                                .allMatch(
                                    fresh ->
                                        Remembering.alternatives(fresh, key).stream()
                                            .allMatch(Value::mayBeFresh))));
  }

  /** The annotation of a parameter that takes the caller's key, if the method only logs it. */
  private @Nullable Annotation ignoredKey() {
    MethodDef method = evidence.code().method();
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    for (MethodDef declaration : evidence.codebase().hierarchy().overrides().overridden(method)) {
      for (int i = 0; i < declaration.parameters().size(); i++) {
        for (AnnotationIndex.Match match :
            evidence
                .codebase()
                .annotations()
                .matching(
                    declaration.parameters().get(i).annotations(),
                    method.owner(),
                    Kind.HEADER_PARAMETER)) {
          List<String> names = AnnotationIndex.texts(match.annotation(), "value", "name");
          boolean takesKey =
              (names.isEmpty() ? List.of(declaration.parameters().get(i).name()) : names)
                  .stream().anyMatch(evidence.codebase().catalogue().keyNames()::isKeyHeader);
          if (takesKey
              && evidence.arguments().get(first + i) instanceof Node key
              && key.isInput()
              && !isUsed(key)
              && !mayGoToAnAspect(method)) {
            return match.annotation();
          }
        }
      }
    }
    return null;
  }

  /** An aspect gets all the arguments, and so does an expression such as {@code "#key"}. */
  private boolean mayGoToAnAspect(MethodDef method) {
    return method.annotations().stream()
        .anyMatch(
            it ->
                evidence.codebase().hierarchy().find(it.type(), method.owner()) != null
                    || it.attributes().values().stream()
                        .flatMap(List::stream)
                        .anyMatch(
                            value ->
                                value instanceof String text && EXPRESSION.matcher(text).find()));
  }

  private boolean isUsed(Node key) {
    List<Value> uses = new ArrayList<>();
    for (Send send : evidence.effects().sends()) {
      uses.addAll(send.request().keys());
      uses.addAll(List.of(send.request().content(), send.request().url()));
      // That the header is there says nothing of which payment it is.
      send.point().facts().all().stream()
          .filter(fact -> fact.subject() != key)
          .forEach(fact -> uses.add(fact.subject()));
    }
    evidence.effects().stores().stream()
        .filter(store -> store.kind() != Store.Kind.BYSTANDER)
        .forEach(store -> uses.addAll(store.values()));
    evidence
        .endings()
        .forEach(
            heap ->
                heap.forEachExternal(
                    (node, slots) ->
                        slots.forEach(
                            (slot, value) ->
                                uses.addAll(
                                    List.of(
                                        value, Objects.requireNonNullElse(slot.key(), value))))));
    return uses.stream()
        .anyMatch(
            use ->
                Lineage.anyInfluence(
                    use,
                    node ->
                        node == key
                            || node.slots().values().stream()
                                .anyMatch(held -> Lineage.influencing(held).contains(key))));
  }

  private void reportIgnored(Repetition repetition, Annotation parameter) {
    Send send = repetition.send();
    String instead =
        Wording.operation(send)
            + (send.request().keys().isEmpty()
                ? " is sent with no key"
                : " is sent with a fresh key");
    Trace trace =
        new Trace(new Site(evidence.code(), parameter.place()))
            .add(parameter.place(), "the caller's key comes in here, and goes at most to a log")
            .send(send, instead);
    faults.add(
        new Fault(
            trace.finding(
                Rule.IGNORED_IDEMPOTENCY_KEY,
                "The caller's idempotency key is thrown away, and "
                    + instead
                    + ", so a caller that sends its request again pays twice.",
                "Send the caller's key to the provider, joined with the caller's identity so that two callers cannot share one.",
                null),
            send,
            repetition.scope(),
            null,
            true));
  }

  private void reportUnguarded(Repetition repetition) {
    Send send = repetition.send();
    String lack =
        Wording.operation(send)
            + (send.request().keys().isEmpty()
                ? " has no idempotency key"
                : " has a key that is made anew for each request");
    Finding finding =
        new Trace(evidence.anchor(repetition.scope(), send.point()))
            .repeats(repetition)
            .send(send, lack)
            .finding(
                Rule.UNGUARDED_PAYMENT,
                Wording.sentence(lack)
                    + ", and no committed claim comes before it, so a double click, a resend or two threads in "
                    + repetition.scope().name()
                    + (send.request().isSuspected() ? " may pay twice." : " pay twice."),
                send.request().payment().isKeyless()
                    ? MissingKeys.remedy(Repeat.REQUEST, send)
                    : "Take the key from the caller, derive it from what is being paid, or claim the payment with a conditional update that is committed first.",
                null);
    faults.add(new Fault(finding, send, repetition.scope(), null, true));
  }

  private void reportOverwrite(Send send, Node key) {
    Node set = KeyKind.original(key);
    Site anchor = set.createdAt().trail().last();
    Trace trace =
        new Trace(anchor)
            .source(set.createdAt(), "a fresh value replaces the key that was set before")
            .send(send, "it is sent by " + Wording.operation(send));
    faults.add(
        new Fault(
            trace.finding(
                Rule.IGNORED_IDEMPOTENCY_KEY,
                "The request's idempotency key is overwritten by a fresh one, so sending the operation again pays twice.",
                "Keep the key that was set, and make one only where there is none.",
                null),
            send,
            evidence.whole(Scope.Form.HANDLER, "", anchor.place()),
            null,
            false));
  }
}
