package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Hierarchy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies what an initialiser has left, as long-lived objects that every analysis can share. */
public final class Freezer extends Copier {
  private final Machine machine;
  private final boolean applicationWide;
  private final Map<Node, Node> replacements = new HashMap<>();
  private final Set<Node> underWay = new HashSet<>();
  private Hierarchy.@Nullable Field field;

  public Freezer(Machine machine) {
    super(0);
    this.machine = machine;
    this.applicationWide = machine.context().mode() == Context.Mode.APPLICATION_SET_UP;
  }

  /** Has all references to the object under construction lead to the component instead. */
  public void replace(Node object, Node component) {
    replacements.put(object, component);
  }

  /** Freezes what a field holds, or a bean. */
  public Value freeze(Value value, Hierarchy.@Nullable Field holder) {
    field = holder;
    return copy(value);
  }

  @Override
  Value copyNode(Node node) {
    Node replacement = replacements.get(node);
    if (replacement != null || !underWay.add(node)) {
      return replacement != null
          ? replacement
          : Node.of(Origin.UNKNOWN, node.type()).mark(Mark.LONG_LIVED).at(Point.ALWAYS);
    }
    Hierarchy.Field holder = field;
    field = null;
    Map<Slot, Value> slots = new LinkedHashMap<>(machine.memory().slots(node));
    slots
        .entrySet()
        .removeIf(
            slot -> slot.getValue() instanceof Constant && mayHaveChanged(node, slot.getKey()));
    Node.Builder copy =
        rebuilt(node)
            .slots(copy(slots))
            .mark(Mark.LONG_LIVED)
            .markIf(machine.holdings().leadsToSend(node), Mark.LEADS_TO_SEND)
            .markIf(machine.holdings().holdsFresh(node), Mark.HOLDS_FRESH)
            .markIf(applicationWide, Mark.APPLICATION_WIDE);
    if (holder != null && holder.isEnumConstant()) {
      copy.label(holder.definition().name()).mark(Mark.ENUM_CONSTANT).mark(Mark.PRESENT);
    } else if (holder != null && node.is(Mark.CONTAINER) && node.detail() == null) {
      copy.detail(new Detail.HeldIn(holder));
    }
    return copy.at(birthOf(node));
  }

  /** Unseen code may have put something else in a cell, or in a field that is not final. */
  private boolean mayHaveChanged(Node object, Slot slot) {
    ClassDef type = machine.classOf(object.type());
    Hierarchy.Field own =
        type == null || slot.kind() != Slot.Kind.FIELD
            ? null
            : machine.codebase().hierarchy().field(type, slot.name());
    return (type != null && own != null)
        ? !own.definition().modifiers().contains(Modifier.FINAL) && !type.is(Modifier.ENUM)
        : object.is(Mark.CONTAINER) && slot.equals(Slot.CONTENT);
  }

  @Override
  Point copy(Point point, boolean withFacts) {
    return new Point(
        point.hasTrail() ? point.trail() : null, null, 0, Facts.NONE, Outcome.UNSENT, null);
  }

  @Override
  Facts copy(Facts facts) {
    return Facts.NONE;
  }

  @Override
  @Nullable Pass outermostPass() {
    return null;
  }
}
