package dev.idemlint.core.engine;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Changes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What methods may write. Each method is work of its own, so that after an edit only the edited
 * ones and their callers are read again.
 */
final class KnownChanges {
  private record Known(Set<String> fields, Reads reads) {}

  private final Workbench workbench;
  private final Map<Object, Known> known = new HashMap<>();

  KnownChanges(Workbench workbench) {
    this.workbench = workbench;
  }

  Set<String> by(MethodDef method, Reads asker) {
    return find(method, changes -> changes.by(method), asker);
  }

  void dropUnused() {
    known.values().removeIf(it -> !Workbench.isInUse(it.reads));
  }

  private Set<String> find(Object subject, Function<Changes, Set<String>> work, Reads asker) {
    Known found = known.get(subject);
    if (found == null || !workbench.isCurrent(found.reads)) {
      Reads reads = workbench.newReads();
      // A method in a cycle is taken to write anything.
      known.put(subject, new Known(Set.of(Changes.ANY), reads));
      Changes changes =
          new Changes(reads.codebase(), visit -> find(visit, it -> it.by(visit), reads));
      found = new Known(work.apply(changes), reads);
      known.put(subject, found);
    }
    asker.add(found.reads);
    return found.fields;
  }
}
