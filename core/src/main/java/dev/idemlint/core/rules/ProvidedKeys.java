package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule for a fresh key that a header method, a filter or an interceptor makes. */
final class ProvidedKeys {
  private final Case current;

  ProvidedKeys(Case current) {
    this.current = current;
  }

  void check() {
    for (Node key : current.recording().keys()) {
      for (Scope scope : key.birth().scopes()) {
        if (scope.form() == Scope.Form.PROVIDER) {

          check(key, scope);
          break;
        }
      }
    }
  }

  private void check(Node key, Scope scope) {
    for (Node cause : Sources.computing(key, Origin.FRESH)) {
      if (!cause.isBornIn(scope) || !current.instability().differs(cause, scope, Repeat.RETRY)) {
        continue;
      }
      current.confirmGuards(key.birth(), scope.opening().facts());
      boolean guarded = isGuarded(cause, key, scope);
      Repetition retry =
          guarded && scope.has(Scope.Trait.KEYED_REQUEST) ? null : retryAround(cause);
      boolean always =
          scope.has(Scope.Trait.ALWAYS_REPORTED)
              || (!guarded && !scope.has(Scope.Trait.REPORTED_UNDER_RETRY));
      if (always || retry != null) {
        report(key, cause, scope, always ? null : retry);
        return;
      }
    }
  }

  private boolean isGuarded(Node cause, Node key, Scope scope) {
    for (Value absent :
        current.persistence().absences(cause, key.birth().facts(), scope.opening().facts())) {
      for (Value source : Sources.influencing(absent)) {
        String name = source instanceof Node node ? node.label() : Constant.text(source);
        if (name != null && name.equalsIgnoreCase(key.label())) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Repetition retryAround(Node cause) {
    for (Repetition repetition : current.repetitions().all()) {
      if (repetition.repeat().isRetry() && cause.birth().passOf(repetition.scope()) == 2) {
        return repetition;
      }
    }
    for (Scope scope : cause.birth().scopes()) {
      List<Send> sends = current.repetitions().in(scope);
      if (scope.form() == Scope.Form.RETRY
          && !scope.has(Scope.Trait.ONLY_AFTER_UNPAID)
          && !sends.isEmpty()) {
        return new Repetition(scope, Repeat.RETRY, sends.get(0), List.of());
      }
    }
    return null;
  }

  private void report(Node key, Node cause, Scope scope, @Nullable Repetition retry) {
    Moment anchor = Anchors.in(scope, cause.birth());
    Trace trace = new Trace();
    if (retry != null) {
      trace.repeats(retry.scope(), retry.repeat());
    }
    trace.add(scope.place(), scope.name() + " runs for each request, a repeated one too");
    trace.made(anchor, cause.birth(), cause);
    trace.leadsTo(anchor, key.birth(), "it is set as the idempotency key");
    String message =
        "The idempotency key comes from "
            + Wording.source(cause, anchor)
            + " in a header provider, so a request that is sent again gets a new one, and is paid twice.";
    String remedy = Wording.MAKE_ONCE + "in the caller, and pass it as a header of the request.";
    Finding finding =
        trace.finding(Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER, anchor, message, remedy, null);
    current.report(new Candidate(finding, null, null));
  }
}
