package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Freshness;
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

/** The rules for a key that is made again inside a retry, a loop, a fork, a job or a listener. */
final class UnstableKeys {
  private record Fault(List<Place> cause, List<Place> send) {}

  private final Case current;
  private final Set<Fault> reported = new HashSet<>();

  UnstableKeys(Case current) {
    this.current = current;
  }

  /** The innermost scope that is an error gets a fault, and a batch only if there is none. */
  void check() {
    for (boolean batches : new boolean[] {false, true}) {
      for (Repetition repetition : current.repetitions().all()) {
        if ((repetition.repeat() == Repeat.BATCH) == batches) {
          repetition.send().request().keys().forEach(key -> check(repetition, key));
        }
      }
    }
  }

  private void check(Repetition repetition, Node key) {
    if (KeyKind.of(key) == KeyKind.TOKEN && !repetition.repeat().isRetry()) {
      return;
    }
    List<Node> causes = current.instability().causes(repetition, key);
    int count = causes.size();
    causes.removeIf(
        cause ->
            !reported.add(
                new Fault(routeOf(cause, repetition), repetition.send().moment().route())));
    if (causes.isEmpty()) {
      return;
    }
    if (repetition.repeat() == Repeat.FORK) {
      standForTwins(repetition.earlier(), key);
    }
    Node cause = causes.get(0);
    Send send = repetition.send();
    current.confirm(repetition);
    current.confirmGuards(cause.birth(), send.moment().facts());
    Finding finding = finding(repetition, key, cause, count == 1);
    Candidate candidate =
        Candidate.of(finding, send, repetition.scope())
            .caused(
                cause.birth().place(),
                "on another path, the key comes from " + Wording.source(cause));
    if (repetition.repeat() == Repeat.BATCH) {
      Candidate.InScope batch =
          new Candidate.InScope(cause.birth().place(), repetition.scope().place());
      current.report(new Candidate(finding, candidate.implied(), batch, candidate.fault()));
      return;
    }
    current.report(candidate);
    for (Node each : causes) {
      for (Scope loop : each.birth().scopes()) {
        current
            .judgement()
            .reportedInLoops
            .add(new Candidate.InScope(each.birth().place(), loop.place()));
      }
    }
  }

  /** Twin forks may share their code, and then the first one's finding stands for the others. */
  private void standForTwins(List<Send> twins, Node key) {
    List<Value> own = Sources.computing(key);
    for (Send twin : twins) {
      for (Node twinKey : twin.request().keys()) {
        Sources.computing(twinKey, Origin.FRESH).stream()
            .filter(fresh -> !own.contains(fresh))
            .forEach(
                fresh -> reported.add(new Fault(fresh.birth().route(), twin.moment().route())));
      }
    }
  }

  private static List<Place> routeOf(Node cause, Repetition repetition) {
    return cause.origin() == Origin.COUNTER
        ? List.of(repetition.scope().place())
        : cause.birth().route();
  }

  private Finding finding(Repetition repetition, Node key, Node cause, boolean onlyCause) {
    Scope scope = repetition.scope();
    Send send = repetition.send();
    Moment made = cause.origin() == Origin.COUNTER ? firstUse(cause, key) : cause.birth();
    Anchors anchors = new Anchors(scope, List.of(send.moment(), made));
    Moment anchor = anchors.of(made);
    // A loop that repeats a callback is the program's own retry helper.
    boolean helper =
        repetition.repeat() == Repeat.RETRY_LOOP
            && scope.body() != null
            && anchors.callback() != null;
    Repeat repeat = helper ? Repeat.RETRY : repetition.repeat();
    String name =
        helper ? "`" + Wording.method(scope.opening().frame().member()) + "`" : scope.name();
    Trace trace =
        new Trace()
            .add(
                scope.place(),
                helper
                    ? name + " runs the code again after a failure"
                    : Wording.repeats(scope, repeat));
    trace.made(anchor, made, cause);
    trace.keyAndSend(anchor, key, send);
    for (Send twin :
        repeat == Repeat.FORK && scope.form() == Scope.Form.FORK
            ? repetition.earlier()
            : List.<Send>of()) {
      trace.add(
          new Anchors(
                  twin.moment()
                      .scopes()
                      .get(twin.moment().scopes().size() - scope.opening().scopes().size() - 1),
                  List.of(twin.moment()))
              .of(twin.moment())
              .place(),
          "a second attempt sends it too");
    }
    String message =
        "The idempotency key comes from " + Wording.source(cause, anchor) + harm(repeat, name);
    Repair repair =
        onlyCause ? new Hoists(current, repetition, anchors).repair(cause, anchor) : null;
    return trace.finding(repeat.rule(), anchor, message, remedy(repeat, scope, cause), repair);
  }

  /** Where the key reads an attempt number. */
  private static Moment firstUse(Node counter, Node key) {
    Node user = key;
    for (Value source : Sources.computing(key)) {
      if (source instanceof Node node
          && node.hasBirth()
          && node.origin().isTransparent()
          && node.id() < user.id()
          && node.parts().stream().anyMatch(part -> part.options().contains(counter))) {
        user = node;
      }
    }
    return user.birth();
  }

  private static String harm(Repeat repeat, String scope) {
    String name = scope.endsWith(",") ? scope.substring(0, scope.length() - 1) : scope;
    return switch (repeat) {
      case RETRY, RETRY_LOOP ->
          ", so each attempt of "
              + name
              + " has a new one, and a payment whose answer was lost is made twice.";
      case FORK ->
          ", so each concurrent attempt from " + name + " has its own, and all of them are paid.";
      case SCHEDULE ->
          ", so each replica and each re-run of " + name + " has its own, and pays again.";
      case LISTENER ->
          ", so a message that is delivered again to "
              + name
              + " gets a new one, and is paid twice.";
      case BATCH -> ", so running the batch again gives each item a new one, and pays it twice.";
    };
  }

  private static String remedy(Repeat repeat, Scope scope, Node cause) {
    if (cause.origin() == Origin.COUNTER || Freshness.sourceOf(cause) == FreshSource.ATTEMPT) {
      return "Leave the attempt number out of the key.";
    }
    MethodDef body = scope.body();
    if (repeat.forgets()) {
      return Wording.DERIVE;
    } else if (repeat == Repeat.FORK) {
      return Wording.MAKE_ONCE + "before the forks, and give it to all of them.";
    } else if (scope.form() == Scope.Form.FALLBACK) {
      return "Send the key that the first attempt had.";
    } else if (repeat == Repeat.RETRY_LOOP) {
      return Wording.MAKE_ONCE + "before the loop.";
    } else if (scope.declaration() != null && body == null) {
      return Wording.MAKE_ONCE + "in the caller, and pass it in as an argument.";
    } else if (body == null || scope.form() == Scope.Form.LOOP) {
      return Wording.MAKE_ONCE + "before the code that is retried, and capture it there.";
    }
    return Wording.MAKE_ONCE
        + "in the caller of `"
        + body.name()
        + "`, and pass it in as an argument.";
  }
}
