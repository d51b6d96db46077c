package dev.idemlint.core.machine;

import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashSet;
import java.util.Set;

/** The skipped code that a run must enter. A run that adds to it is done again. */
public final class Demands {
  private final Set<Doubt> granted = new HashSet<>();
  private final Set<Doubt> raised = new HashSet<>();

  public boolean has(Doubt doubt) {
    return granted.contains(doubt);
  }

  public void raise(Doubt doubt) {
    if (!granted.contains(doubt)) {
      raised.add(doubt);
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

  /** Grants what has been asked for, and tells whether there was anything. */
  public boolean grant() {
    boolean more = granted.addAll(raised);
    raised.clear();
    return more;
  }
}
