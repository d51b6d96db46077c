package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Scope;
import org.jspecify.annotations.Nullable;

/**
 * A finding of one run, with what is needed to weigh it against the other runs.
 *
 * @param implied if no send was in sight, the key that stands for one
 * @param batch for a finding in a batch, the fresh value in that loop
 */
public record Candidate(Finding finding, @Nullable InScope implied, @Nullable InScope batch) {
  /** Code in a scope, named so that another run can recognise it. */
  public record InScope(Place code, Place scope) {}

  static Candidate of(Finding finding, Send send, @Nullable Scope scope) {
    Place key = send.moment().place();
    InScope implied =
        send.isImplied() ? new InScope(key, scope == null ? key : scope.place()) : null;
    return new Candidate(finding, implied, null);
  }
}
