package dev.idemlint.core.rules;

import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Scope;
import java.util.List;

/**
 * A send that a scope may do again.
 *
 * @param send in a scope with two passes, the one in the second
 * @param earlier the sends that it repeats, where they were run
 */
record Repetition(Scope scope, Repeat repeat, Send send, List<Send> earlier) {}
