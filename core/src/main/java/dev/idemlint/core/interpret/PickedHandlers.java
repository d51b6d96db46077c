package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.reach.NamedBeans;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The implementation that a constant picks: as a map's key, a factory's argument or a bean's name.
 */
final class PickedHandlers {
  private PickedHandlers() {}

  /** The one implementation that says of itself that it is for that constant, if there is one. */
  static Value narrow(Machine machine, MethodRef method, Value receiver) {
    ClassDef type = abstractOwner(machine, method);
    String name = type == null ? null : nameThatPicked(machine, receiver);
    if (type == null || name == null) {
      return receiver;
    }
    Hierarchy hierarchy = machine.codebase().hierarchy();
    List<ClassDef> fitting =
        Stream.concat(
                hierarchy.descendants(type).stream()
                    .filter(
                        it ->
                            machine.codebase().annotations().isSingleton(it)
                                && NamedBeans.namesOf(it, machine.codebase()).contains(name)),
                type.methods().stream()
                    .filter(it -> it.is(Modifier.ABSTRACT) && it.parameters().isEmpty())
                    .flatMap(it -> hierarchy.overrides().implementations(type, it).stream())
                    .filter(it -> name.equals(constantOf(it, hierarchy, true)))
                    .map(MethodDef::owner))
            .distinct()
            .toList();
    return fitting.size() == 1
        ? machine.surroundings().globals().component(fitting.get(0))
        : receiver;
  }

  /** Asks for what may show that a call which has paid goes to another implementation. */
  static void confirm(Machine machine, MethodRef method, Value receiver) {
    if (abstractOwner(machine, method) == null) {
      return;
    }
    if (nameThatPicked(machine, receiver) != null) {
      machine.demands().requireItself(receiver);
    }
    for (Node node : Node.in(receiver)) {
      ClassDef key = isPicked(node) ? machine.classOf(node.parts().get(1).type()) : null;
      if (key != null && key.is(Modifier.ENUM)) {
        machine.caller().examine(node.parts().get(1));
      }
    }
  }

  private static @Nullable ClassDef abstractOwner(Machine machine, MethodRef method) {
    ClassDef type = machine.classOf(method.owner());
    return type != null && (type.is(Modifier.INTERFACE) || type.is(Modifier.ABSTRACT))
        ? type
        : null;
  }

  private static boolean isPicked(Node node) {
    return node.parts().size() == 2 && (node.origin() == Origin.SKIPPED || node.isProperty());
  }

  private static @Nullable String nameThatPicked(Machine machine, Value receiver) {
    List<Value> options = receiver instanceof Choice ? Choice.withoutNull(receiver) : null;
    if (!((options == null || options.size() != 1 ? receiver : options.get(0))
        instanceof Node node)) {
      return null;
    } else if (node.detail() instanceof Detail.Property it && it.kind() == Slot.Kind.ENTRY) {
      return node.label();
    } else if (node.detail() instanceof Detail.Property it && it.field() != null) {
      return NamedBeans.namesFor(it.field(), machine.codebase()).stream().findFirst().orElse(null);
    } else if (node.origin() == Origin.ANSWER
        && node.parts().size() > 1
        && machine.catalogue().means(Meaning.BEAN_LOOK_UP, node.label())) {
      return Constant.text(node.parts().get(1));
    }
    return isPicked(node) && node.parts().get(1) instanceof Node key && key.is(Mark.ENUM_CONSTANT)
        ? machine.memory().label(key)
        : null;
  }

  /** The name of the constant that is all that the method, or its one helper, reads. */
  private static @Nullable String constantOf(
      MethodDef method, Hierarchy hierarchy, boolean viaHelper) {
    List<Instruction> code = method.instructions();
    if (code.isEmpty() || !code.stream().skip(1).allMatch(Instruction.Copy.class::isInstance)) {
      return null;
    } else if (viaHelper && code.get(0) instanceof Instruction.Call call) {
      List<MethodDef> helpers = hierarchy.overrides().targets(call, method.owner());
      return helpers.size() == 1 ? constantOf(helpers.get(0), hierarchy, false) : null;
    }
    return code.get(0) instanceof Instruction.ReadField read && read.object() == Instruction.NONE
        ? read.field().name()
        : code.get(0) instanceof Instruction.Load load && load.value() instanceof String text
            ? text
            : null;
  }
}
