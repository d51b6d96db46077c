package dev.idemlint.core.summary;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether an argument is there. A helper's fallback is for its other callers if this one gives what
 * is declared to be there. A method that tests such a value itself doubts it, so that test is open.
 */
final class DeclaredPresence {
  private DeclaredPresence() {}

  /** Null if neither the caller's path nor a declaration settles the test. */
  static @Nullable Boolean decide(Machine caller, Value argument, Condition.Test test) {
    Boolean shown = caller.conditions().decide(argument, test);
    if (shown != null || !(argument instanceof Node node) || Types.isMutable(node.type())) {
      return shown;
    }
    for (Annotation annotation : annotationsOf(node, caller)) {
      if (caller.catalogue().hasRole(annotation.type(), Role.ID)
          || caller.catalogue().hasRole(annotation.type(), Role.NEVER_BLANK)
          || (annotation.values("nullable").contains(false)
              && caller.catalogue().hasRole(annotation.type(), Role.COLUMN))
          || (test == Condition.Test.NOT_NULL
              && caller.catalogue().hasRole(annotation.type(), Role.NEVER_NULL))) {
        return true;
      }
    }
    return null;
  }

  private static List<Annotation> annotationsOf(Node value, Machine caller) {
    if (value.detail() instanceof Detail.Property property && property.field() != null) {
      return property.field().definition().annotations();
    }
    MethodDef method = caller.code().method();
    int position =
        value.isInput() && caller.caller() instanceof Binding own
            ? own.arguments().indexOf(value) - (method.is(Modifier.STATIC) ? 0 : 1)
            : -1;
    return position >= 0 && position < method.parameters().size()
        ? method.parameters().get(position).annotations()
        : List.of();
  }
}
