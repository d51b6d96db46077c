package dev.idemlint.core.rules;

import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Scope;
import java.util.List;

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

  /** Before a finding stands, the code that was skipped must not be able to change the picture. */
  void confirm(Repetition repetition, List<Moment> moments) {
    Scope scope = repetition.scope();
    moments.forEach(moment -> confirmGuards(moment, scope.opening().facts()));
    if (scope.form() == Scope.Form.LOOP || scope.form() == Scope.Form.RECURSION) {
      confirmRequest(repetition.send());
      scope.tests().forEach(demands::need);
    }
  }

  void confirmGuards(Moment moment, Facts outside) {
    for (Facts.Fact fact : moment.facts().since(outside)) {
      demands.need(fact.subject());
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
