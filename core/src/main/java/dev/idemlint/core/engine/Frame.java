package dev.idemlint.core.engine;

import dev.idemlint.core.ir.MethodDef;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the analysis of one method has used so far. */
final class Frame {
  final Set<Version> callees = new LinkedHashSet<>();
  final Set<MethodDef> reentered = new LinkedHashSet<>();
  final Reads reads;
  boolean cyclic;

  /** Whether it is a call of an interface from within one of its implementations. */
  boolean dispatchesAgain;

  int round = 1;

  Frame(Reads reads) {
    this.reads = reads;
  }
}
