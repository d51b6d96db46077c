package dev.idemlint.core.interpret;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.summary.Binding;
import dev.idemlint.core.summary.Summary;
import org.jspecify.annotations.Nullable;

/** Gives the summary that fits a call, analysing the callee if none does yet. */
public interface Summaries {

  /**
   * A summary, ready to be applied.
   *
   * @param reentered a method that the callee enters again while it is running
   */
  record Found(Summary summary, Binding binding, @Nullable MethodDef reentered) {}

  /** Null if a cycle of calls has come round so often that going on would show nothing new. */
  @Nullable Found find(Callee callee, Context context, Binding binding);
}
