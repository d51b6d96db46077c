/**
 * Runs one method on abstract values. It never enters another: a call applies the callee's summary,
 * which it gets from {@link dev.idemlint.core.interpret.Summaries}. {@link
 * dev.idemlint.core.interpret.MethodRun} is the way in.
 */
package dev.idemlint.core.interpret;
