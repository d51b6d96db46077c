package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Guards;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.ProvidedKey;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule for a fresh key that a header method, a filter or an interceptor makes. */
final class ProvidedKeys {
  private ProvidedKeys() {}

  static List<Fault> check(Evidence evidence, Repetitions repetitions) {
    List<Fault> faults = new ArrayList<>();
    for (Node key : evidence.effects().keys()) {
      Scope provider = key.createdAt().provider();
      Node cause = provider == null ? null : causeIn(provider, key);
      if (provider != null && cause != null) {
        boolean guarded = Guards.onlyIfAbsent(key, provider, evidence.effects());
        if (provider.has(Scope.Trait.ALWAYS_REPORTED)
            || (!guarded && !provider.has(Scope.Trait.REPORTED_UNDER_RETRY))) {
          ProvidedKey provided =
              new ProvidedKey(
                  key,
                  provider.name(),
                  provider.place(),
                  evidence.anchor(provider, cause.createdAt()),
                  guarded);
          faults.add(
              new Fault(
                  finding(provided, cause, null), Send.impliedBy(key), provider, cause, false));
        }
      }
    }
    for (Repetition repetition : repetitions.all()) {
      for (ProvidedKey provided : repetition.send().request().provided()) {
        Node cause =
            repetition.repeat().isRetry() ? causeIn(repetition.scope(), provided.key()) : null;
        if (cause != null) {
          faults.add(
              new Fault(
                  finding(provided, cause, repetition),
                  Send.impliedBy(provided.key()),
                  repetition.scope(),
                  cause,
                  false));
        }
      }
    }
    return faults;
  }

  private static @Nullable Node causeIn(Scope scope, Node key) {
    return Lineage.computing(key, Origin.FRESH).stream()
        .filter(
            fresh ->
                fresh.isMadeIn(scope)
                    && Instability.differs(fresh, scope, Repeat.RETRY)
                    && !SharedKeys.isKeptForGood(key))
        .findFirst()
        .orElse(null);
  }

  private static Finding finding(ProvidedKey provided, Node cause, @Nullable Repetition retry) {
    Trace trace = new Trace(provided.site());
    if (retry != null) {
      trace.repeats(retry);
    }
    trace
        .add(
            provided.providerPlace(),
            provided.provider() + " runs for each request, a repeated one too")
        .made(cause.createdAt(), cause)
        .key(provided.key());
    return trace.finding(
        Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER,
        "The idempotency key comes from "
            + Wording.source(cause, provided.site())
            + " in a header provider, so a request that is sent again gets a new one, and is paid twice.",
        Wording.MAKE_ONCE + "in the caller, and pass it as a header of the request.",
        null);
  }
}
