package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.RetryPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rules for a retry around a payment that a timeout abandons while it is still in flight. */
final class TimedOutRetries {
  private TimedOutRetries() {}

  static List<Fault> check(Evidence evidence, Repetitions repetitions) {
    List<Fault> faults = new ArrayList<>();
    for (Scope scope : repetitions.scopes()) {
      RetryPolicy policy = scope.policy();
      MethodDef method = scope.declaredOn();
      List<Send> payments =
          repetitions.in(scope).stream().filter(send -> send.request().isKnownPayment()).toList();
      if (policy == null
          || method == null
          || !policy.entry().has(Attribute.TIMEOUT)
          || payments.isEmpty()) {
        continue;
      }
      List<String> names = policy.entry().texts(Attribute.TIMEOUT);
      AnnotationIndex annotations = evidence.codebase().annotations();
      Annotation timeout =
          Stream.concat(
                  annotations.onMethod(method).stream(), annotations.aroundMethod(method).stream())
              .filter(it -> new TypePattern(names.get(0)).matches(it.type()))
              .findFirst()
              .orElse(null);
      // A timeout of 0 is none.
      if (timeout != null
          && !timeout.values("value").contains(0L)
          && !covers(policy.abortOn(), names.get(1), evidence)) {
        faults.add(
            new Fault(
                finding(scope, policy, method, timeout, payments, evidence),
                payments.get(0),
                scope,
                null,
                false));
      }
    }
    return faults;
  }

  private static Finding finding(
      Scope scope,
      RetryPolicy policy,
      MethodDef method,
      Annotation timeout,
      List<Send> payments,
      Evidence evidence) {
    String exception = policy.entry().texts(Attribute.TIMEOUT).get(1);
    boolean retried = policy.retryOn().isEmpty() || covers(policy.retryOn(), exception, evidence);
    Send send = payments.get(0);
    // An interrupted client's own exception can come out before the timeout's, and be retried in
    // its place.
    List<String> missing =
        Stream.concat(
                Stream.of(exception),
                payments.stream()
                    .flatMap(it -> it.request().payment().vendor().interrupted().stream()))
            .distinct()
            .filter(type -> !covers(policy.abortOn(), type, evidence))
            .toList();
    String attribute = policy.entry().text(Attribute.ABORT_ON);
    Trace trace =
        new Trace(new Site(Code.of(method), scope.place()))
            .add(
                timeout.place(),
                "`@"
                    + Types.simpleName(timeout.type())
                    + "` gives up on an attempt, but cannot recall its request")
            .add(
                scope.place(),
                scope.name()
                    + (retried
                        ? " then starts another"
                        : " would start another, but for its `retryOn`"))
            .send(send, Wording.operation(send) + " may still be in flight");
    String message =
        retried
            ? scope.name()
                + " retries after a timeout, while the first payment may still be in flight."
            : "Only the narrow `retryOn` of "
                + scope.name()
                + " keeps a timed-out payment from being sent again while it is still in flight.";
    String remedy =
        "Add `"
            + String.join("` and `", missing)
            + "` to `"
            + attribute
            + "`"
            + (missing.size() > 1
                ? ""
                : ", with the exception that your client throws when it is interrupted")
            + ", and look the payment up before trying again.";
    // To abort on a client's exception that `retryOn` names would undo the retry that was asked
    // for.
    boolean undoes =
        missing.stream()
            .anyMatch(type -> !type.equals(exception) && policy.retryOn().contains(type));
    return trace.finding(
        retried ? Rule.RETRY_ON_TIMEOUT : Rule.FRAGILE_RETRY,
        message,
        remedy,
        undoes ? null : new Repair.AddException(attribute, missing, List.of(method.place())));
  }

  private static boolean covers(List<String> listed, String exception, Evidence evidence) {
    return evidence
        .codebase()
        .hierarchy()
        .names(exception, evidence.code().method().owner())
        .stream()
        .anyMatch(supertype -> listed.stream().anyMatch(new TypePattern(supertype)::matches));
  }
}
