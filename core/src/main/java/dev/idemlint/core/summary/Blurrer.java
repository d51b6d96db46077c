package dev.idemlint.core.summary;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Leaves out of a summary the results and writes that its depth does not promise. They look like a
 * skipped call's, so a caller that turns out to need one asks for it in the usual way.
 */
final class Blurrer {
  /** A value with no longer a history costs no more to keep than to blur. */
  private static final int LIGHT = 4;

  private static final int MOST_RESULTS = 8;

  /** Among more results, a caller could not tell which path gave which. */
  private static final int MOST_EXACT_RESULTS = 32;

  private final Machine machine;
  private final Influences influences;

  Blurrer(Machine machine, Influences influences) {
    this.machine = machine;
    this.influences = influences;
  }

  /**
   * False once a caller has asked for something, which would else be blurred again on its way up.
   */
  static boolean applies(Machine machine) {
    return !machine.context().mode().isSetUp() && machine.context().asked().isEmpty();
  }

  /** Stands for the call that a blurred value seems to come from. */
  private static CallSite siteOf(Machine machine) {
    return new CallSite(machine.code().method().place(), "");
  }

  /** The exit with the same path and outcome, but without the histories of its plain data. */
  Exporter.Exit blur(Exporter.Exit exit) {
    machine.setState(exit.state());
    Map<Node, Map<Slot, Value>> objects = new LinkedHashMap<>();
    exit.state().heap().forEachExternal(objects::put);
    Value result = exit.value();
    if (result != null && exit.returns()) {
      List<Node> options = Node.in(result);
      boolean few = options.size() <= MOST_RESULTS;
      for (Node option : few ? options : List.<Node>of()) {
        objects.put(option, machine.memory().written(option));
      }
      result = machine.context().depth().covers(Depth.VALUES) && few ? result : blur(result, few);
    }
    objects
        .keySet()
        .removeIf(
            object -> !object.is(Mark.LONG_LIVED) && (!isData(object) || leadsToSend(object)));
    Map<Node, Map<Slot, Value>> blurred = new LinkedHashMap<>();
    objects.forEach((object, slots) -> blurred.put(object, blur(slots)));
    blurred.forEach(machine.memory()::store);
    return new Exporter.Exit(exit.returns(), result, machine.state());
  }

  /**
   * The exit with only those of very many results that lead to a send. No caller can ask for the
   * others.
   */
  Exporter.Exit thin(Exporter.Exit exit) {
    Value result = exit.value();
    if (result == null || !exit.returns() || result.options().size() <= MOST_EXACT_RESULTS) {
      return exit;
    }
    machine.setState(exit.state());
    return new Exporter.Exit(
        true, replaced(result, false, type -> Node.of(Origin.UNKNOWN, type)), exit.state());
  }

  private static boolean isData(Node object) {
    return object.origin() == Origin.OBJECT || object.origin().isOutside();
  }

  private Map<Slot, Value> blur(Map<Slot, Value> slots) {
    Map<Slot, Value> blurred = new LinkedHashMap<>(slots);
    blurred.replaceAll(
        (slot, value) -> slot.isNamed() || slot.equals(Slot.CONTENT) ? blur(value, false) : value);
    return blurred;
  }

  private Value blur(Value value, boolean keepsObjects) {
    return replaced(
        value,
        keepsObjects,
        type ->
            Node.of(Origin.SKIPPED, type).detail(Detail.Skipped.of(siteOf(machine), Depth.VALUES)));
  }

  /** Puts one value, of the given kind, in place of all the dull options. */
  private Value replaced(
      Value value, boolean keepsObjects, Function<String, Node.Builder> standIn) {
    List<Value> kept = new ArrayList<>();
    List<Value> dropped = new ArrayList<>();
    for (Value option : value.options()) {
      (option instanceof Node node
                  && isDull(node, keepsObjects, value.options().size() > MOST_RESULTS)
              ? dropped
              : kept)
          .add(option);
    }
    if (dropped.isEmpty()) {
      return value;
    }
    List<Value> held = machine.contents().reachable(dropped, unused -> false);
    kept.add(
        standIn
            .apply(dropped.get(0).type())
            .label(machine.code().method().name())
            .parts(influences.of(held))
            .at(Point.ALWAYS));
    return Choice.of(kept);
  }

  private boolean isDull(Node node, boolean keepsObjects, boolean many) {
    boolean made =
        (node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT)
            && Types.isMutable(node.type());
    boolean computed =
        node.origin() == Origin.DERIVED
            || (node.origin() == Origin.SKIPPED && (node.isProperty() || many))
            || (node.origin() == Origin.ANSWER && node.marks() == 0 && !node.isProperty());
    return !node.isInput()
        && !node.is(Mark.LONG_LIVED)
        && (made ? !keepsObjects : computed && !node.mayBeFresh() && node.digest().weight() > LIGHT)
        && !leadsToSend(node);
  }

  private boolean leadsToSend(Node node) {
    return machine.holdings().leadsToSend(node);
  }
}
