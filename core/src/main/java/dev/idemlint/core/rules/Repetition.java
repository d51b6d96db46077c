package dev.idemlint.core.rules;

import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import java.util.List;

/**
 * A send that a scope may do again.
 *
 * @param send in a scope with two passes, the one in the second
 * @param earlier the sends that it repeats, where they were run
 */
record Repetition(Scope scope, Repeat repeat, Send send, List<Send> earlier) {
  /** Tokens that are no payment keys count only under a true retry or in a workflow's activity. */
  List<Node> keys() {
    boolean tokensCount = repeat.isRetry() || scope.has(Scope.Trait.COUNTS_TOKENS);
    return send.request().keys().stream()
        .filter(key -> tokensCount || KeyKind.of(key) != KeyKind.TOKEN)
        .toList();
  }
}
