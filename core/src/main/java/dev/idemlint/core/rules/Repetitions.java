package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Declarations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds, for each scope of a method, the sends that it repeats with nothing to stop it. */
final class Repetitions {
  private final Evidence evidence;
  private final Effects effects;
  private final List<Send> sends;
  private final Map<Scope, List<Send>> byScope = new LinkedHashMap<>();
  private final List<Repetition> all = new ArrayList<>();
  private final List<Repetition> excused = new ArrayList<>();

  Repetitions(Evidence evidence) {
    this.evidence = evidence;
    this.effects = evidence.effects();
    sends = new ArrayList<>(effects.sends());
    sends.forEach(
        send ->
            scopesOf(send.point())
                .forEach(
                    scope ->
                        byScope.computeIfAbsent(scope, unused -> new ArrayList<>()).add(send)));
    addImpliedSends();
    List<Scope> scopes = new ArrayList<>(byScope.keySet());
    scopes.sort(Comparator.comparingInt(scope -> -scope.opening().scopes().size()));
    for (Scope scope : scopes) {
      Map<String, List<Send>> firstPass = new HashMap<>();
      in(scope).stream()
          .filter(send -> send.point().passOf(scope) == 1)
          .forEach(
              send ->
                  firstPass
                      .computeIfAbsent(send.request().operation(), unused -> new ArrayList<>())
                      .add(send));
      in(scope)
          .forEach(
              send ->
                  add(
                      send.request().isPaymentWrite()
                              || send.request().channel() == Request.Channel.ONWARD
                          ? of(scope, send, firstPass)
                          : null));
    }
    addWholeMethod();
  }

  /**
   * What an interceptor does is judged in it, and not as a part of the code that calls its client.
   */
  private static List<Scope> scopesOf(Point point) {
    Scope provider = point.provider();
    return provider == null ? point.scopes() : point.scopesInside(provider);
  }

  private void add(@Nullable Repetition repetition) {
    if (repetition != null) {
      (Claims.stop(repetition, evidence) ? excused : all).add(repetition);
    }
  }

  /** Where a scope shows no send at all, setting a key counts as one. */
  private void addImpliedSends() {
    Set<Scope> sending = Set.copyOf(byScope.keySet());
    for (Node key : effects.keys()) {
      if (!effects.isUsed(key)) {
        Point point = key.createdAt();
        Send send = Send.impliedBy(key);
        sends.add(send);
        scopesOf(point).stream()
            .filter(scope -> !sending.contains(scope))
            .forEach(
                scope -> byScope.computeIfAbsent(scope, unused -> new ArrayList<>()).add(send));
      }
    }
  }

  /**
   * A method is a scope itself if it calls itself after a failure, verifies an event, or handles a
   * request.
   */
  private void addWholeMethod() {
    MethodDef method = evidence.code().member();
    Scope webhook =
        evidence.whole(Scope.Form.WEBHOOK, "the webhook `" + method.name() + "`", method.place());
    Scope request = requestScope();
    for (Send send : effects.sends()) {
      if (send.point().provider() != null || !send.request().isPaymentWrite()) {
        continue;
      }
      add(recursion(send));
      if (send.point().facts().event() != null) {
        add(
            send.notes().inWebhook()
                ? null
                : new Repetition(webhook, Repeat.LISTENER, send, List.of()));
      } else if (request != null) {
        add(new Repetition(request, Repeat.REQUEST, send, List.of()));
      }
    }
  }

  /**
   * The scope of a method that handles a request, by its annotation or by its class's supertype.
   */
  private @Nullable Scope requestScope() {
    MethodDef method = evidence.code().method();
    String name = "`" + evidence.code().member().name() + "`";
    Declarations declarations = evidence.codebase().declarations();
    Annotation handler = declarations.of(method).handler();
    if (handler != null) {
      return evidence.whole(
          Scope.Form.HANDLER,
          "`@" + Types.simpleName(handler.type()) + "` on " + name,
          handler.place());
    }
    return declarations.handlesByType(method)
        ? evidence.whole(Scope.Form.HANDLER, "the endpoint " + name, method.place())
        : null;
  }

  private @Nullable Repetition recursion(Send send) {
    MethodDef again = send.notes().reentered();
    Point point = send.point();
    if (again == null
        || point.outcome().isUnpaid()
        || !(point.outcome().mayHaveFailed()
            || point.facts().all().stream()
                .anyMatch(fact -> fact.subject().isInfluencedBy(Mark.REPLY)))) {
      return null;
    }
    List<Send> earlier =
        previous(send).stream()
            .filter(other -> other.point().place().equals(point.place()) && send.repeats(other))
            .toList();
    return earlier.isEmpty()
        ? null
        : new Repetition(
            evidence.whole(
                Scope.Form.RECURSION,
                "`" + again.name() + "`, which calls itself after a failure,",
                again.place()),
            Repeat.RETRY,
            send,
            earlier);
  }

  /** The sends whose outcome the path to this one has. */
  List<Send> previous(Send send) {
    return IntStream.of(send.before().last().toArray()).mapToObj(effects.sends()::get).toList();
  }

  /** Those of inner scopes first. */
  List<Repetition> all() {
    return all;
  }

  /**
   * Those that a claim or a look-up stops, or that follow only failures which prove that nothing
   * was paid.
   */
  List<Repetition> excused() {
    return excused;
  }

  /** Every send of the method, the implied ones last. */
  List<Send> sends() {
    return sends;
  }

  Vocabulary words() {
    return evidence.codebase().catalogue().vocabulary();
  }

  Set<Scope> scopes() {
    return byScope.keySet();
  }

  List<Send> in(Scope scope) {
    return byScope.getOrDefault(scope, List.of());
  }

  private @Nullable Repetition of(Scope scope, Send send, Map<String, List<Send>> firstPass) {
    return switch (scope.form()) {
      case SCHEDULE -> new Repetition(scope, Repeat.SCHEDULE, send, List.of());
      case LISTENER -> new Repetition(scope, Repeat.LISTENER, send, List.of());
      case ROUTE ->
          send.point().facts().event() == null
              ? new Repetition(scope, Repeat.REQUEST, send, List.of())
              : null;
      case CLIENT -> new Repetition(scope, Repeat.RETRY, send, List.of());
      case FALLBACK -> fallback(scope, send);
      case FORK -> Twins.of(scope, send, this, evidence);
      case RETRY, LOOP -> secondPass(scope, send, firstPass);
      default -> null;
    };
  }

  private @Nullable Repetition fallback(Scope scope, Send send) {
    boolean sendsAgain =
        !scope.has(Scope.Trait.ONLY_AFTER_UNPAID)
            && in(Objects.requireNonNull(scope.primary())).stream().anyMatch(send::isLike);
    return sendsAgain ? new Repetition(scope, Repeat.RETRY, send, List.of()) : null;
  }

  private @Nullable Repetition secondPass(
      Scope scope, Send send, Map<String, List<Send>> firstPass) {
    List<Send> earlier = firstPass.get(send.request().operation());
    if (send.point().passOf(scope) != 2 || earlier == null || isInOnePassOnly(send, scope)) {
      return null;
    }
    Repeat repeat =
        scope.form() == Scope.Form.RETRY
            ? Repeat.RETRY
            : new LoopKind(scope, send, earlier).repeat();
    if (repeat == null) {
      return null;
    }
    Repetition repetition = new Repetition(scope, repeat, send, earlier);
    boolean unpaid =
        repetition.repeat().isRetry()
            && scope.has(Scope.Trait.ONLY_AFTER_UNPAID)
            && !scope.has(Scope.Trait.AFTER_LATER_FAILURE)
            && firstPass.values().stream()
                .flatMap(List::stream)
                .noneMatch(first -> followsAnother(first, scope))
            && !LoopKind.isInBatch(send, scope);
    if (unpaid) {
      excused.add(repetition);
    }
    return unpaid ? null : repetition;
  }

  /**
   * It has one item, is made on one attempt, or only for want of a reply that the loop does not
   * wait for.
   */
  private static boolean isInOnePassOnly(Send send, Scope scope) {
    return scope.has(Scope.Trait.ONE_ITEM)
        || send.point().facts().since(scope.opening().facts()).stream()
            .anyMatch(
                fact ->
                    Instability.picksFirstAttempt(fact, scope)
                        || (fact.isAbsence()
                            && fact.subject() instanceof Node reply
                            && reply.is(Mark.REPLY)
                            && !scope.has(Scope.Trait.STOPS_AFTER_SUCCESS)));
  }

  /** The failure of a second payment says nothing of the first. */
  private static boolean followsAnother(Send send, Scope scope) {
    return send.point().scopesInside(scope).stream()
            .noneMatch(inner -> send.point().passOf(inner) == 2)
        && send.point().outcome().mayBe(Outcome.RETURNED.or(Outcome.FAILED));
  }
}
