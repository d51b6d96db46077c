package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.models.Library;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.reach.NamedBeans;
import dev.idemlint.core.reach.ReachQueries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls that fetch a bean from the container by a constant name. */
final class BeanLookUps {
  private BeanLookUps() {}

  /** The bean, or null if the call is no look-up of one that leads to a send. */
  static @Nullable Value fetch(
      Machine machine,
      ReachQueries reach,
      Library library,
      Entering entering,
      MethodRef method,
      List<Value> arguments) {
    String name = arguments.isEmpty() ? null : Constant.text(arguments.get(0));
    if (name == null || !machine.catalogue().means(Meaning.BEAN_LOOK_UP, method.name())) {
      return null;
    }
    Hierarchy.Field field = NamedBeans.asField(name, machine.code().method().owner());
    MethodDef maker = reach.factoryFor(field);
    if (maker == null) {
      return null;
    }
    // Only a bean that is made anew for each look-up takes arguments.
    List<Value> given = library.containers().spread(arguments.subList(1, arguments.size()));
    given.removeIf(
        it -> it instanceof Constant constant && constant.value() instanceof ClassLiteral);
    if (maker.name().equals(MethodDef.CONSTRUCTOR)) {
      return given.isEmpty()
          ? entering.component(maker.owner())
          : construct(machine, entering, maker.owner(), given);
    }
    if (!given.isEmpty()) {
      return entering.run(Code.of(maker), null, given);
    }
    return machine.codebase().makesBean(maker)
        ? machine
            .surroundings()
            .initialValue(machine.surroundings().globals().statics(field.owner().name()), field)
        : null;
  }

  /** The container may fill any field that the constructor does not. */
  private static @Nullable Value construct(
      Machine machine, Entering entering, ClassDef type, List<Value> given) {
    Hierarchy hierarchy = machine.codebase().hierarchy();
    MethodDef constructor =
        hierarchy.method(type, MethodDef.CONSTRUCTOR, given.stream().map(Value::type).toList());
    if (constructor == null) {
      return null;
    }
    Node bean = machine.memory().allocate(Node.of(Origin.OBJECT, type.name()));
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      for (FieldDef field : ancestor.fields()) {
        if (!field.modifiers().contains(Modifier.STATIC)) {
          machine
              .memory()
              .write(
                  bean,
                  Slot.field(field.name()),
                  Node.of(Origin.COMPONENT, field.type()).label(field.name()).at(Point.ALWAYS));
        }
      }
    }
    entering.run(Code.of(constructor), bean, given);
    return bean;
  }
}
