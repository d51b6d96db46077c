package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.finding.Finding;
import org.jspecify.annotations.Nullable;

/**
 * A finding, with the values that it rests on.
 *
 * @param scope the code whose calls could show it to be wrong
 * @param cause the fresh value, if it is about one
 * @param unlessStored whether a claim or a stored key, anywhere in the scope, would show it to be
 *     wrong
 */
public record Fault(
    Finding finding, Send send, Scope scope, @Nullable Node cause, boolean unlessStored) {}
