package dev.idemlint.core.engine;

import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the analysis of one method has used so far. */
final class Frame {
  final Set<JudgedRun> callees = new LinkedHashSet<>();
  final Set<MethodDef> reentered = new LinkedHashSet<>();
  final Reads reads;

  /** In a framework's frame, the versions of the root that it calls. */
  final List<Version> called = new ArrayList<>(0);

  boolean cyclic;

  /** What pays for the analysis. The framework that calls a root has nothing. */
  final Allowances.@Nullable Chain allowances;

  /** Whether the same callee is running further out. */
  boolean again;

  int round = 1;

  /** The count of work after which the detour that it is part of enters no more helpers. */
  long lastStep = Long.MAX_VALUE;

  Frame(Reads reads, Allowances.@Nullable Chain allowances) {
    this.reads = reads;
    this.allowances = allowances;
  }
}
