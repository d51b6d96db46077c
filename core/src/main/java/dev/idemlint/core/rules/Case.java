package dev.idemlint.core.rules;

import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Scope;

/** One run as the rules see it. */
record Case(
    Codebase codebase,
    Recording recording,
    Demands demands,
    Repetitions repetitions,
    Judgement judgement) {
  Instability instability() {
    return new Instability(recording, demands);
  }

  Persistence persistence() {
    return new Persistence(recording, demands);
  }

  void report(Candidate candidate) {
    judgement.candidates.add(candidate);
  }

  /**
   * Before a loop is called a retry, the code that was skipped must not be able to show otherwise.
   */
  void confirm(Repetition repetition) {
    Scope scope = repetition.scope();
    if (repetition.repeat() != Repeat.BATCH
        && (scope.form() == Scope.Form.LOOP || scope.form() == Scope.Form.RECURSION)) {
      // Only an item can show it to be a batch, unless it was taken for a retry because it counts.
      if (scope.has(Scope.Trait.DRAWS_ITEMS)
          || !(scope.has(Scope.Trait.LEAVES_ON_SUCCESS)
              || (scope.has(Scope.Trait.TESTS_REPLY) && scope.has(Scope.Trait.COUNTS)))) {
        confirmRequest(repetition.send());
      }
      // A helper such as `isRetryable(e)` may let it go round only when nothing was paid.
      scope.tests().stream()
          .filter(test -> test.type().equalsIgnoreCase("boolean"))
          .forEach(demands::needItself);
    }
  }

  /**
   * Asks for the code behind the tests that were passed on the way to a moment, but not to another.
   */
  void confirmGuards(Moment moment, Facts outside) {
    for (Facts.Fact fact : moment.facts().since(outside)) {
      demands.needItself(fact.subject());
    }
  }

  void confirmRequest(Send send) {
    demands.need(send.request().content());
    demands.need(send.request().url());
  }

  static String member(Moment moment) {
    MethodDef member = moment.frame().member();
    return member.owner().name() + "#" + member.name();
  }
}
