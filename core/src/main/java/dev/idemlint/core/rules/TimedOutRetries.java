package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for a retry around a payment that a timeout abandons while it is still in flight. */
final class TimedOutRetries {
  private final Case current;

  TimedOutRetries(Case current) {
    this.current = current;
  }

  void check() {
    for (Scope scope : current.repetitions().scopes()) {
      Annotations.Match retry = scope.declaration();
      MethodDef method = scope.body();
      if (retry == null || method == null || !retry.entry().has(Attribute.TIMEOUT)) {
        continue;
      }
      for (Send send : current.repetitions().in(scope)) {
        if (send.request().movesMoney()) {
          check(scope, retry, method, send);
          break;
        }
      }
    }
  }

  private void check(Scope scope, Annotations.Match retry, MethodDef method, Send send) {
    List<String> names = retry.entry().texts(Attribute.TIMEOUT);
    Annotation timeout = find(method, new TypePattern(names.get(0)));
    String exception = names.get(1);
    List<String> abortOn =
        Annotations.classes(retry.annotation(), retry.entry().texts(Attribute.ABORT_ON));
    if (timeout == null || covers(abortOn, exception, method)) {
      return;
    }
    List<String> retryOn =
        Annotations.classes(retry.annotation(), retry.entry().texts(Attribute.RETRY_ON));
    boolean retried = retryOn.isEmpty() || covers(retryOn, exception, method);
    Moment anchor = Anchors.in(scope, send.moment());
    String attribute = retry.entry().text(Attribute.ABORT_ON);
    Trace trace =
        new Trace()
            .add(
                timeout.place(),
                "`@"
                    + Types.simpleName(timeout.type())
                    + "` gives up on an attempt, but cannot recall its request");
    trace.add(
        scope.place(),
        scope.name()
            + (retried ? " then starts another" : " would start another, but for its `retryOn`"));
    trace.leadsTo(anchor, send.moment(), Wording.operation(send) + " may still be in flight");
    String message =
        retried
            ? scope.name()
                + " retries after a timeout, while the first payment may still be in flight."
            : "Only the narrow `retryOn` of "
                + scope.name()
                + " keeps a timed-out payment from being sent again while it is still in flight.";
    String remedy =
        "Add `"
            + exception
            + "` to `"
            + attribute
            + "`, with the exception that your client throws when it is interrupted (Stripe's `ApiConnectionException`), and look the payment up before trying again.";
    Rule rule = retried ? Rule.RETRY_ON_TIMEOUT : Rule.FRAGILE_RETRY;
    String member = method.owner().name() + "#" + method.name();
    Finding finding =
        new Finding(
            rule,
            scope.place(),
            member,
            message,
            remedy,
            trace.steps(),
            new Repair.AddException(
                attribute,
                send.request()
                            .operation()
                            .matches("(Charge|PaymentIntent|Refund|Transfer|Payout)(Service)?\\..*")
                        && retryOn.isEmpty()
                    ? List.of(exception, "com.stripe.exception.ApiConnectionException")
                    : List.of(exception),
                List.of(method.place())));
    current.report(Candidate.of(finding, send, scope));
  }

  private @Nullable Annotation find(MethodDef method, TypePattern type) {
    List<Annotation> all = new ArrayList<>(current.codebase().annotations().onMethod(method));
    all.addAll(current.codebase().annotations().aroundMethod(method));
    return all.stream()
        .filter(annotation -> type.matches(annotation.type()))
        .findFirst()
        .orElse(null);
  }

  private boolean covers(List<String> listed, String exception, MethodDef method) {
    for (String supertype : current.codebase().hierarchy().names(exception, method.owner())) {
      if (listed.stream().anyMatch(new TypePattern(supertype)::matches)) {
        return true;
      }
    }
    return false;
  }
}
