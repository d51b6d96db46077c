package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an analysis knows of the program beyond the calls that it makes. */
public interface Surroundings {
  Codebase codebase();

  Globals globals();

  /** The names of the fields that a call of the method may write. */
  Set<String> changesBy(MethodDef method);

  /** Whether a call that is handed the value must be entered, since it may then send. */
  boolean leadsToSend(Value value, ClassDef from);

  /** Whether the field's first value may hold a key, a header's name or a function that sends. */
  boolean isRelevant(Hierarchy.Field field);

  /** What a component's or a class's field holds for good, or null if that is not known. */
  @Nullable Value initialValue(Node holder, Hierarchy.Field field);
}
