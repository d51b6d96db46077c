package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.Hierarchy;
import java.util.List;

/** Finds a test of a value's class that its declared type, or another such test, rules out. */
final class TypeTests {
  private final Hierarchy hierarchy;
  private final ClassDef from;

  TypeTests(Evidence evidence) {
    this.hierarchy = evidence.codebase().hierarchy();
    this.from = evidence.code().method().owner();
  }

  boolean ruleOut(Fact fact, List<Fact> all) {
    if (!fact.holds()
        || fact.subject().parts().size() != 1
        || !(fact.subject() instanceof Node test && test.detail() instanceof Detail.TypeTest is)) {
      return false;
    }
    return test.parts().get(0).options().stream().allMatch(it -> areDisjoint(is.name(), it.type()))
        || all.stream()
            .anyMatch(
                other ->
                    other.subject() instanceof Node it
                        && it.detail() instanceof Detail.TypeTest tested
                        && it.parts().equals(test.parts())
                        && (other.holds()
                            ? areDisjoint(is.name(), tested.name())
                            : hierarchy.names(is.name(), from).contains(tested.name())));
  }

  private boolean areDisjoint(String one, String other) {
    ClassDef first = hierarchy.find(one, from);
    ClassDef second = hierarchy.find(other, from);
    return first != null
        && second != null
        && !mayAlsoBe(first, second)
        && !mayAlsoBe(second, first);
  }

  /** Any subclass may add an interface. */
  private boolean mayAlsoBe(ClassDef type, ClassDef other) {
    return hierarchy.names(type).contains(other.name())
        || (other.is(Modifier.INTERFACE) && !type.is(Modifier.FINAL) && !type.is(Modifier.RECORD));
  }
}
