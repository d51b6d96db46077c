package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.program.RetryPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The rules for a key that is made again inside a retry, a loop, a fork, a job or a listener. */
final class UnstableKeys {
  private record Reported(long cause, long send) {}

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final Set<Reported> reported = new HashSet<>();
  private final List<Fault> faults = new ArrayList<>();

  UnstableKeys(Evidence evidence, Repetitions repetitions) {
    this.evidence = evidence;
    this.repetitions = repetitions;
  }

  /** The innermost scope that is an error gets a fault, and a batch only if there is none. */
  List<Fault> check() {
    for (boolean batches : new boolean[] {false, true}) {
      for (Repetition repetition : repetitions.all()) {
        Send send = repetition.send();
        boolean judged =
            repetition.repeat() != Repeat.REQUEST
                && (repetition.repeat() == Repeat.BATCH) == batches
                && !send.request().isSuspected()
                && !send.notes().faulted();
        if (judged && isUnprotected(repetition, evidence)) {
          repetition.keys().forEach(key -> check(repetition, key));
        }
      }
    }
    return faults;
  }

  /** Whether the request has keys, and each way in which it gives one is unstable on some path. */
  static boolean isUnprotected(Repetition repetition, Evidence evidence) {
    Map<String, Boolean> unstableByName = new HashMap<>();
    repetition
        .keys()
        .forEach(
            key ->
                unstableByName.merge(
                    key.label().toLowerCase(Locale.ROOT),
                    !Instability.causes(repetition, key, evidence).isEmpty(),
                    Boolean::logicalOr));
    return !unstableByName.isEmpty() && !unstableByName.containsValue(false);
  }

  private void check(Repetition repetition, Node key) {
    Send send = repetition.send();
    List<Node> causes = Instability.causes(repetition, key, evidence);
    int count = causes.size();
    causes.removeIf(
        cause ->
            send.notes().reportedSources().contains(placeOf(cause, key))
                || !reported.add(new Reported(routeOf(cause), send.point().trail().route())));
    if (causes.isEmpty()) {
      return;
    }
    if (repetition.repeat() == Repeat.FORK) {
      standForTwins(repetition.earlier(), key);
    }
    Node cause = causes.get(0);
    Finding finding = finding(repetition, key, cause, count == 1);
    // A repair is safe only if no call that was left out changes the request.
    boolean needsAllCalls =
        finding.repair() != null || Remembering.mayKeep(cause, key, repetition, evidence);
    faults.add(new Fault(finding, send, repetition.scope(), cause, needsAllCalls));
  }

  /** Twin forks may share their code, and then the first one's finding stands for the others. */
  private void standForTwins(List<Send> twins, Node key) {
    List<Value> own = Lineage.computing(key);
    for (Send twin : twins) {
      twin.request().keys().stream()
          .flatMap(it -> Lineage.computing(it, Origin.FRESH).stream())
          .filter(fresh -> !own.contains(fresh) && fresh.createdAt().hasTrail())
          .forEach(
              fresh ->
                  reported.add(
                      new Reported(
                          fresh.createdAt().trail().route(), twin.point().trail().route())));
    }
  }

  private static long routeOf(Node cause) {
    return cause.origin() == Origin.FRESH ? cause.createdAt().trail().route() : 0;
  }

  static Place placeOf(Node cause, Node key) {
    return whereMade(cause, key).place();
  }

  /** Where a fresh value is made, or where the key reads a counter. */
  static Point whereMade(Node cause, Value key) {
    if (cause.origin() == Origin.FRESH) {
      return cause.createdAt();
    }
    Node user = key instanceof Node whole ? whole : cause;
    for (Value source : Lineage.computing(key)) {
      if (source instanceof Node node
          && node.createdAt().hasTrail()
          && node.origin().isTransparent()
          && node.parts().stream().anyMatch(part -> part.options().contains(cause))) {
        user = node;
      }
    }
    return user.createdAt();
  }

  private Finding finding(Repetition repetition, Node key, Node cause, boolean onlyCause) {
    Scope scope = repetition.scope();
    Send send = repetition.send();
    Point made = whereMade(cause, key);
    Anchors anchors = new Anchors(scope, evidence.effects(), List.of(send.point(), made));
    MethodDef again = send.notes().reentered();
    // In a reactive chain, one stage's lambda may make the key that another's sends.
    boolean inStages =
        scope.form() == Scope.Form.RETRY
            && scope.declaredOn() == null
            && anchors.callback() == null;
    Site anchor =
        scope.form() == Scope.Form.RECURSION && again != null
            ? anchors.within(again, made)
            : inStages ? evidence.anchor(scope, made) : anchors.of(made);
    // A loop that repeats a callback is the program's own retry helper.
    boolean helper =
        repetition.repeat() == Repeat.RETRY_LOOP
            && scope.name().equals(Scope.LOOP_NAME)
            && anchors.callback() != null;
    Repeat repeat = helper ? Repeat.RETRY : repetition.repeat();
    String name = helper ? "`" + Wording.method(evidence.code().member()) + "`" : scope.name();
    Trace trace =
        new Trace(anchor)
            .add(
                scope.place(),
                helper
                    ? name + " runs the code again after a failure"
                    : Wording.repeats(repetition))
            .made(made, cause);
    List<Store> undone =
        cause.origin() == Origin.FRESH
            ? Remembering.stores(cause, key, repetition, evidence)
            : List.of();
    undone.stream()
        .limit(1)
        .forEach(
            store ->
                trace.leadsTo(
                    store.point(), "it is stored, but in the transaction that also sends it"));
    for (Send twin : repetition.earlier()) {
      if (scope.form() == Scope.Form.FORK) {
        trace.add(
            twin.point()
                .scopes()
                .get(twin.point().scopes().size() - scope.opening().scopes().size() - 1)
                .place(),
            "a second attempt starts here");
      }
    }
    String message =
        "The "
            + Wording.key(key)
            + " comes from "
            + Wording.source(cause, anchor)
            + (undone.isEmpty() ? "" : " and is stored in a transaction that can roll back")
            + harm(repeat, name, send);
    String remedy =
        undone.isEmpty()
            ? remedy(repetition, repeat, cause)
            : "Commit the key before the send, in a `REQUIRES_NEW` method of another bean or before this transaction begins, or derive it from what is being paid.";
    Repair repair =
        onlyCause && undone.isEmpty()
            ? new FixSafety(evidence, repetitions, repetition).hoist(cause, anchor)
            : null;
    return trace
        .keyAndSend(key, send)
        .finding(
            send.request().channel() == Request.Channel.ONWARD
                ? Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER
                : repeat.rule(),
            message,
            remedy,
            repair);
  }

  private static String harm(Repeat repeat, String name, Send send) {
    boolean pays = send.request().movesMoney();
    String again = pays ? "is paid twice" : Wording.harm(send);
    return switch (repeat) {
      case RETRY, RETRY_LOOP ->
          ", so each attempt of "
              + name
              + " has a new one, and "
              + (pays
                  ? "a payment whose answer was lost is made twice."
                  : "the repeat of a request whose answer was lost " + again + ".");
      case FORK ->
          ", so each concurrent attempt from "
              + name
              + " has its own, and "
              + (pays ? "all of them are paid." : "each after the first " + again + ".");
      case SCHEDULE ->
          ", so each replica and each re-run of "
              + name
              + " has its own, and "
              + (pays ? "pays again." : "its request " + again + ".");
      case LISTENER ->
          ", so a message that is delivered again to "
              + name
              + " gets a new one, and "
              + (pays ? again : "its request " + again)
              + ".";
      case BATCH, REQUEST ->
          ", so running the batch again gives each item a new one, and "
              + (pays ? "pays it twice." : "its request " + again + ".");
    };
  }

  private String remedy(Repetition repetition, Repeat repeat, Node cause) {
    Scope scope = repetition.scope();
    if (cause.origin().isOutside()) {
      return "Raise the counter only after a failure which proves that nothing was paid, such as a decline, or leave it out of the key.";
    }
    if (cause.source() == FreshSource.ATTEMPT) {
      return "Leave the attempt number out of the key.";
    }
    if (repeat.forgets()) {
      return Wording.derive(repetition.send());
    }
    if (scope.form() == Scope.Form.FALLBACK) {
      return "Send the key that the first attempt had.";
    }
    RetryPolicy policy = scope.policy();
    MethodDef method =
        scope.form() == Scope.Form.RECURSION
            ? repetition.send().notes().reentered()
            : policy != null && policy.annotation() != null ? evidence.code().member() : null;
    return Wording.MAKE_ONCE
        + (repeat == Repeat.FORK
            ? "before the forks, and give it to all of them."
            : repeat == Repeat.RETRY_LOOP
                ? "before the loop."
                : method != null
                    ? "in the caller of `" + method.name() + "`, and pass it in as an argument."
                    : "before the code that is retried, and capture it there.");
  }
}
