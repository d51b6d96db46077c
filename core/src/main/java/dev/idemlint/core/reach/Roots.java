package dev.idemlint.core.reach;

import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Declarations;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the methods that a run must start from. The others are seen on the way. */
final class Roots {
  private final Codebase codebase;
  private final Set<MethodDef> needed = new HashSet<>();
  private final Set<MethodDef> called = new HashSet<>();
  private final Map<MethodDef, Set<MethodDef>> callees = new HashMap<>();

  Roots(Codebase codebase) {
    this.codebase = codebase;
  }

  /** Takes a method that holds a key, a payment or a function that sends. */
  void add(MethodDef method) {
    needed.add(method);
  }

  void addCall(Nest.Member caller, MethodDef callee) {
    Nest.Member outermost = caller.enclosingMethod();
    if (outermost.method().equals(callee)) {
      needed.add(callee);
    } else {
      called.add(callee);
      callees.computeIfAbsent(outermost.method(), unused -> new HashSet<>()).add(callee);
    }
  }

  boolean hasCaller(MethodDef method) {
    return called.contains(method);
  }

  /** Keeps the order. A method that only hands on to others adds nothing to its caller's run. */
  List<MethodDef> among(List<MethodDef> relevant) {
    Set<MethodDef> roots = new HashSet<>();
    Set<MethodDef> covered = new HashSet<>();
    for (boolean leftOver : new boolean[] {false, true}) {
      for (MethodDef method : relevant) {
        // A cycle that nothing else calls is left over.
        if (!method.is(Modifier.LAMBDA)
            && (leftOver ? !covered.contains(method) : isRoot(method))) {
          roots.add(method);
          cover(method, covered);
        }
      }
    }
    return relevant.stream().filter(roots::contains).toList();
  }

  private boolean isRoot(MethodDef method) {
    if (needed.contains(method)
        || !called.contains(method)
        || codebase.initialises(method)
        || codebase.makesBean(method)) {
      return true;
    }
    Declarations.Declared declared = codebase.declarations().of(method);
    Body body = method.body();
    return declared.hasScope() || (body != null && codebase.graph(body).hasLoop());
  }

  private void cover(MethodDef method, Set<MethodDef> covered) {
    if (covered.add(method)) {
      callees.getOrDefault(method, Set.of()).forEach(callee -> cover(callee, covered));
    }
  }
}
