package dev.idemlint.core.rules;

import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Fingerprint;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, for each scope of a run, the sends that it repeats. */
final class Repetitions {
  private final Recording recording;
  private final Demands demands;
  private final List<Send> sends;
  private final Map<Scope, List<Send>> byScope = new LinkedHashMap<>();
  private final List<Repetition> all = new ArrayList<>();

  Repetitions(Recording recording, Demands demands) {
    this.recording = recording;
    this.demands = demands;
    sends = new ArrayList<>(recording.sends());
    for (Send send : sends) {
      send.moment()
          .scopes()
          .forEach(scope -> byScope.computeIfAbsent(scope, unused -> new ArrayList<>()).add(send));
    }
    addImpliedSends();
    List<Scope> scopes = new ArrayList<>(byScope.keySet());
    scopes.sort(Comparator.comparingInt(scope -> -scope.opening().scopes().size()));
    for (Scope scope : scopes) {
      for (Send send : in(scope)) {
        Repetition repetition =
            send.request().isPaymentWrite() || send.moment().isInProvider()
                ? of(scope, send)
                : null;
        if (repetition != null) {
          all.add(repetition);
        }
      }
    }
  }

  /** Where a scope shows no send at all, setting a key counts as one. */
  private void addImpliedSends() {
    Set<Scope> sending = Set.copyOf(byScope.keySet());
    for (Node key : recording.keys()) {
      if (!recording.usedKeys().contains(key)) {
        Request request =
            new Request(
                "the request",
                Request.Channel.IMPLIED,
                List.of(key),
                Request.KeyNeed.NONE,
                Constant.NULL,
                Constant.NULL,
                null);
        Send send = new Send(request, key.birth());
        sends.add(send);
        for (Scope scope : key.birth().scopes()) {
          if (!sending.contains(scope)) {
            byScope.computeIfAbsent(scope, unused -> new ArrayList<>()).add(send);
          }
        }
      }
    }
  }

  /** Those of inner scopes first. */
  List<Repetition> all() {
    return all;
  }

  /** Every send of the run, the implied ones last. */
  List<Send> sends() {
    return sends;
  }

  Set<Scope> scopes() {
    return byScope.keySet();
  }

  List<Send> in(Scope scope) {
    return byScope.getOrDefault(scope, List.of());
  }

  private @Nullable Repetition of(Scope scope, Send send) {
    return switch (scope.form()) {
      case SCHEDULE -> new Repetition(scope, Repeat.SCHEDULE, send, List.of());
      case LISTENER -> new Repetition(scope, Repeat.LISTENER, send, List.of());
      case FALLBACK -> fallback(scope, send);
      case FORK -> fork(scope, send);
      case RETRY, RECURSION, LOOP -> secondPass(scope, send);
      case PROVIDER, ASSEMBLY -> null;
    };
  }

  private @Nullable Repetition fallback(Scope scope, Send send) {
    boolean sendsAgain =
        in(Objects.requireNonNull(scope.primary())).stream().anyMatch(send::isLike);
    return sendsAgain ? new Repetition(scope, Repeat.RETRY, send, List.of()) : null;
  }

  /** Of twin forks, the first stands for all. */
  private @Nullable Repetition fork(Scope scope, Send send) {
    List<Send> twins = new ArrayList<>();
    for (Map.Entry<Scope, Set<State.Event>> other : recording.forks().entrySet()) {
      Scope fork = other.getKey();
      boolean later = other.getValue().contains(new State.Forked(scope));
      boolean earlier =
          recording.forks().getOrDefault(scope, Set.of()).contains(new State.Forked(fork));
      if ((later || earlier) && Objects.equals(fork.opening().pass(), scope.opening().pass())) {
        for (Send twin : in(fork)) {
          if (areTwins(send, scope, twin, fork)) {
            if (earlier) {
              return null;
            }
            twins.add(twin);
          }
        }
      }
    }
    return twins.isEmpty() && !scope.has(Scope.Trait.RACE)
        ? null
        : new Repetition(scope, Repeat.FORK, send, twins);
  }

  private boolean areTwins(Send send, Scope scope, Send other, Scope otherScope) {
    if (!send.isLike(other)) {
      return false;
    }
    if (scope.has(Scope.Trait.RACE) && otherScope.has(Scope.Trait.RACE)) {
      return true;
    }
    if (send.repeats(other)) {
      demands.need(send.request().content());
      demands.need(other.request().content());
    }
    // With no request in sight, only the same code is the same work.
    return send.isImplied()
        ? send.moment().place().equals(other.moment().place()) && sameArguments(send, other)
        : send.repeats(other) && !Loops.drawsAnew(send, scope);
  }

  private static boolean sameArguments(Send send, Send other) {
    return Fingerprint.loose(Choice.of(send.moment().frame().arguments()))
        == Fingerprint.loose(Choice.of(other.moment().frame().arguments()));
  }

  private @Nullable Repetition secondPass(Scope scope, Send send) {
    if (send.moment().passOf(scope) != 2) {
      return null;
    }
    List<Send> earlier = new ArrayList<>();
    Set<List<Place>> sites = new HashSet<>();
    for (Send other : in(scope)) {
      if (other.moment().passOf(scope) == 1
          && other.request().isPaymentWrite() == send.request().isPaymentWrite()) {
        sites.add(other.moment().route());
        if (other.request().operation().equals(send.request().operation())) {
          earlier.add(other);
        }
      }
    }
    if (earlier.isEmpty()) {
      return null;
    }
    Repeat repeat =
        scope.form() == Scope.Form.RETRY ? Repeat.RETRY : new Loops(scope, send, earlier).repeat();
    boolean excused =
        scope.has(Scope.Trait.ONLY_AFTER_UNPAID) && sites.size() == 1 && !inBatchUnder(scope, send);
    return repeat != Repeat.BATCH && excused ? null : new Repetition(scope, repeat, send, earlier);
  }

  /** One call in a batch is several sends, and the earlier ones have been paid. */
  private boolean inBatchUnder(Scope scope, Send send) {
    for (Scope inner : send.moment().scopes()) {
      if (inner == scope) {
        break;
      } else if (inner.form() == Scope.Form.LOOP && Loops.dependsOnItem(send, inner)) {
        return true;
      }
    }
    return false;
  }
}
