package dev.idemlint.core.machine;

import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashSet;
import java.util.Set;

/** The skipped code that a root's runs must enter. A run that adds to it is done again. */
public final class Demands {
  private final Set<Doubt> makesKeys;
  private final Set<Doubt> granted = new HashSet<>();
  private final Set<Doubt> raised = new HashSet<>();
  private final Set<Doubt> raisedForKeys = new HashSet<>();

  /**
   * Starts a root's demands.
   *
   * @param makesKeys the code that a key was seen to come from. All roots share it, since the next
   *     to pass there would ask for it too.
   */
  public Demands(Set<Doubt> makesKeys) {
    this.makesKeys = makesKeys;
  }

  public boolean has(Doubt doubt) {
    return granted.contains(doubt) || makesKeys.contains(doubt);
  }

  public void raise(Doubt doubt) {
    if (!has(doubt)) {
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

  public void needKey(Node key) {
    for (Value source : Sources.computing(key)) {
      if (source instanceof Node node) {
        needItself(node);
        raisedForKeys.addAll(node.doubts());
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
    makesKeys.addAll(raisedForKeys);
    boolean more = granted.addAll(raised);
    raised.clear();
    return more;
  }
}
