package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Scope;
import org.jspecify.annotations.Nullable;

/**
 * A finding of one run, with what is needed to weigh it against the other runs.
 *
 * @param implied if no send was in sight, the key that stands for one
 * @param batch for a finding in a batch, the fresh value in that loop
 * @param fault what is wrong, for when one call leads to several faults of a kind
 */
public record Candidate(
    Finding finding, @Nullable InScope implied, @Nullable InScope batch, @Nullable Step fault) {
  Candidate(Finding finding, @Nullable InScope implied, @Nullable InScope batch) {
    this(finding, implied, batch, null);
  }

  Candidate caused(Place place, String message) {
    return new Candidate(finding, implied, batch, new Step(place, message));
  }

  /** Code in a scope, named so that another run can recognise it. */
  public record InScope(Place code, Place scope) {}

  static Candidate of(Finding finding, Send send, @Nullable Scope scope) {
    Place key = send.moment().place();
    InScope implied =
        send.isImplied() ? new InScope(key, scope == null ? key : scope.place()) : null;
    return new Candidate(finding, implied, null);
  }
}
