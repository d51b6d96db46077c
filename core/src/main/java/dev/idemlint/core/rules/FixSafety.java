package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Overrides;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.reach.Callers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one key for all runs of a scope is safe. It is only if they are shown to be
 * attempts at one payment; otherwise a double charge would become a lost payment, with no finding.
 * That nothing repeats the scope further out is settled when the findings are merged.
 */
final class FixSafety {
  private static final Set<FreshSource> MOVABLE =
      Set.of(FreshSource.RANDOM, FreshSource.CLOCK, FreshSource.GENERATOR);

  private final Evidence evidence;
  private final Codebase codebase;
  private final Scope scope;
  private final Send send;
  private final EqualAttempts attempts;

  FixSafety(Evidence evidence, Repetitions repetitions, Repetition repetition) {
    this.evidence = evidence;
    this.codebase = evidence.codebase();
    this.scope = repetition.scope();
    this.send = repetition.send();
    this.attempts = new EqualAttempts(evidence, repetitions, repetition);
  }

  @Nullable Repair hoist(Node cause, Site anchor) {
    boolean movable =
        cause.origin() == Origin.FRESH
            && MOVABLE.contains(cause.source())
            && attempts.makeOneKey(cause)
            && !send.point().trail().sites().contains(anchor);
    Place repeat = movable && isOnePayment() ? repeatAround(anchor, cause.createdAt()) : null;
    List<Place> twins = repeat == null ? null : twins();
    return repeat == null || twins == null || !KeyExpression.canMove(anchor, codebase)
        ? null
        : new Repair.Hoist(repeat, twins);
  }

  @Nullable Repair addKey() {
    Entry entry = send.request().payment().entry();
    if (entry == null
        || send.request().channel() != Request.Channel.SDK
        || scope.form() == Scope.Form.FORK) {
      return null;
    }
    String library = entry.text(Attribute.LIBRARY);
    String operation = send.request().payment().target();
    MethodDef retried = scope.declaredOn();
    if (retried != null) {
      return sendsOneRequest() ? keyParameter(retried, library, operation) : null;
    }
    Site call = send.point().trail().last();
    Place repeat = isOnePayment() ? repeatAround(call, send.point()) : null;
    return repeat == null ? null : new Repair.AddKey(repeat, call.place(), library, operation);
  }

  private boolean isOnePayment() {
    return scope.declaredOn() == null
        && (scope.form() != Scope.Form.FORK || scope.has(Scope.Trait.RACE))
        && sendsOneRequest()
        && SuccessPaths.endTheRepeat(send, scope, codebase)
        && !DeclineMentions.exist(send, scope, codebase);
  }

  private boolean sendsOneRequest() {
    RetryPolicy policy = scope.policy();
    // A first try that failed before the scope may have paid, under another key.
    return (scope.form() == Scope.Form.LOOP
            || scope.form() == Scope.Form.RETRY
            || scope.form() == Scope.Form.FORK)
        && !scope.has(Scope.Trait.STORES_ARGUMENTS)
        && !scope.opening().outcome().mayHaveFailed()
        && (policy == null
            || !(policy.names(Role.DECLINE) || policy.retryOn().contains(Types.UNKNOWN)))
        && attempts.sendOneRequest();
  }

  /** The loop or the callback before which a key for that code may be made, or null. */
  private @Nullable Place repeatAround(Site site, Point point) {
    Code callback = new Anchors(scope, evidence.effects(), List.of(point)).callback();
    MethodDef repeated = callback != null ? callback.method() : evidence.code().method();
    for (Code code = site.code(); !code.method().equals(repeated); ) {
      Site written = code.writtenAt();
      if (written == null || !isStartedOnce(code)) {
        return null;
      }
      code = written.code();
    }
    if (callback != null) {
      return isStartedOnce(callback) && isOnlyRunHere(callback) ? callback.origin() : null;
    }
    return scope.form() == Scope.Form.LOOP && isOnlyLoopAtItsPlace() ? scope.place() : null;
  }

  private boolean isStartedOnce(Code callback) {
    boolean sends = passesThrough(send, callback);
    return callback.isWrittenInPlace()
        && CallbackStarts.isOne(
            Objects.requireNonNull(callback.writtenAt()), scope.place(), sends, codebase);
  }

  private boolean isOnlyRunHere(Code callback) {
    return elsewhere().stream().noneMatch(other -> passesThrough(other, callback));
  }

  /** All the loops of one of Kotlin's inline functions have the place of its call. */
  private boolean isOnlyLoopAtItsPlace() {
    return scope.opening().scopes().stream().noneMatch(outer -> outer.place().equals(scope.place()))
        && elsewhere().stream()
            .noneMatch(other -> other.point().trail().route() == send.point().trail().route());
  }

  /** The sends outside the scope, but for those of an outer loop's next pass. */
  private List<Send> elsewhere() {
    return evidence.effects().sends().stream()
        .filter(other -> !other.point().isIn(scope))
        .filter(
            other ->
                scope.opening().scopes().stream()
                    .noneMatch(outer -> other.point().passOf(outer) == 2))
        .toList();
  }

  private static boolean passesThrough(Send send, Code callback) {
    return send.point().trail().sites().stream()
        .anyMatch(site -> site.code().method().equals(callback.method()));
  }

  /** Where the other forks of the race make their keys; null if they may belong to another race. */
  private @Nullable List<Place> twins() {
    List<Place> places = new ArrayList<>();
    for (Send twin : scope.form() == Scope.Form.FORK ? attempts.others() : List.<Send>of()) {
      Scope fork = twin.point().scopes().get(0);
      List<Node> fresh =
          twin.request().keys().stream()
              .flatMap(key -> Lineage.computing(key, Origin.FRESH).stream())
              .filter(it -> it.isMadeIn(fork))
              .toList();
      boolean racesThis =
          fork.has(Scope.Trait.RACE)
              && (fork.place().equals(scope.place()) || attempts.others().size() == 1);
      if (!racesThis || fresh.size() != 1) {
        return null;
      }
      Site anchor = evidence.anchor(fork, fresh.get(0).createdAt());
      if (!isStartedOnce(anchor.code()) || !KeyExpression.canMove(anchor, codebase)) {
        return null;
      }
      places.add(anchor.place());
    }
    return places;
  }

  /** Each caller must be there to make the key, and no other method may share the signature. */
  private @Nullable Repair keyParameter(MethodDef method, String library, String operation) {
    Overrides overrides = codebase.hierarchy().overrides();
    List<MethodDef> declarations = overrides.overridden(method);
    boolean standsAlone =
        declarations.stream()
            .allMatch(it -> overrides.implementations(it.owner(), it).equals(List.of(method)));
    if (!standsAlone || !send.point().trail().last().code().member().equals(method)) {
      return null;
    }
    Callers callers = Callers.of(method, codebase);
    boolean inSight =
        callers.complete()
            && !callers.calls().isEmpty()
            && codebase.declarations().of(method).handler() == null
            && callers.calls().stream()
                .noneMatch(
                    call -> call.caller().is(Modifier.FORWARDER) || call.caller().equals(method));
    return !inSight
        ? null
        : new Repair.AddKeyParameter(
            method.place(),
            send.point().place(),
            library,
            operation,
            callers.calls().stream().map(Callers.Call::place).distinct().toList(),
            declarations.stream().skip(1).map(MethodDef::place).toList());
  }
}
