package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Types;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The objects of which the application has one. All analyses share their nodes. */
public final class Globals {
  private final Map<String, Node> nodes = new HashMap<>();

  /** The instance of a class that a framework has made. */
  public Node component(ClassDef type) {
    return once(type.name(), () -> Node.of(Origin.COMPONENT, type.name()));
  }

  /** What stands for a class's static state. */
  public Node statics(String type) {
    return once(type + "#", () -> Node.of(Origin.COMPONENT, Types.UNKNOWN));
  }

  public Node librarySymbol(FieldRef field) {
    return once(
        field.owner() + "#" + field.name(),
        () -> Node.of(Origin.SYMBOL, field.type()).label(field.name()));
  }

  public Node enumConstant(ClassDef type, String name) {
    return once(
        type.name() + "." + name + "#enum",
        () -> Node.of(Origin.COMPONENT, type.name()).label(name).mark(Mark.ENUM_CONSTANT));
  }

  private Node once(String name, Supplier<Node.Builder> maker) {
    Node known = nodes.get(name);
    return known != null
        ? known
        : nodes.computeIfAbsent(
            name, unused -> maker.get().mark(Mark.LONG_LIVED).mark(Mark.PRESENT).at(Point.ALWAYS));
  }
}
