package dev.idemlint.core.machine;

import dev.idemlint.core.graph.Changes;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashSet;
import java.util.Set;

/** The skipped code that a root's runs must enter. A run that adds to it is done again. */
public final class Demands {
  private final Changes changes;
  private final Set<Doubt> shared;
  private final Set<Doubt> granted = new HashSet<>();
  private final Set<Doubt> raised = new HashSet<>();

  /** The shared code is entered for every root. */
  public Demands(Changes changes, Set<Doubt> shared) {
    this.changes = changes;
    this.shared = shared;
  }

  public boolean has(Doubt doubt) {
    return granted.contains(doubt) || shared.contains(doubt);
  }

  public void raise(Doubt doubt) {
    MethodDef changer = doubt.changer();
    if (!has(doubt.code()) && (changer == null || changes.mayChange(changer, doubt.operand()))) {
      raised.add(doubt.code());
    }
  }

  /** Asks for all that could change what a value is computed from. */
  public void need(Value value) {
    for (Value source : Sources.computing(value)) {
      if (source instanceof Node node) {
        needItself(node);
      }
    }
  }

  /** Asks for what could change which object a value is, or what that holds. */
  public void needItself(Value value) {
    for (Node node : Node.in(value)) {
      for (Doubt doubt : node.doubts()) {
        raise(doubt);
      }
    }
  }

  /** Grants all roots what has been asked for so far. */
  public void share() {
    shared.addAll(raised);
  }

  /** Grants what has been asked for, and tells whether there was anything. */
  public boolean grant() {

    boolean more = granted.addAll(raised);
    raised.clear();
    return more;
  }
}
