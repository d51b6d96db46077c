package dev.idemlint.core.interpret;

import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Memory;
import java.util.List;

/** Lists whose elements are all in sight, as the steps of a pipeline mostly are. */
final class KnownLists {
  private KnownLists() {}

  /**
   * The objects whose classes one option of a receiver may have. A loop's item stands for any
   * element, so that of a known list is of the same class as one of the other options.
   */
  static List<Value> lookAlikes(Value option, List<Value> options, Memory memory) {
    if (options.size() == 1 || !isKnownItem(option, memory)) {
      return List.of(option);
    }
    List<Value> elements = options.stream().filter(it -> !isKnownItem(it, memory)).toList();
    return elements.isEmpty() ? List.of(option) : elements;
  }

  /** Asks for the code that fills the list from which an object is drawn, if it is. */
  static void requireListOf(Node object, Demands demands) {
    if (isItem(object)) {
      demands.require(object, Demand.STRUCTURE);
      object.parts().forEach(list -> demands.require(behindIterator(list), Demand.STRUCTURE));
    }
  }

  private static Value behindIterator(Value list) {
    return list instanceof Node node
            && node.detail() instanceof Detail.Stream
            && node.parts().size() == 1
        ? behindIterator(node.parts().get(0))
        : list;
  }

  private static boolean isItem(Value value) {
    return value instanceof Node node && node.origin() == Origin.ITEM && !node.isProperty();
  }

  private static boolean isKnownItem(Value value, Memory memory) {
    if (!isItem(value)) {
      return false;
    }
    List<Value> lists = memory.parts(value);
    return lists.size() == 1
        && lists.get(0).options().stream().allMatch(KnownLists::isKnown)
        && !memory.has(lists.get(0), Slot.CHANGED_BY)
        && !memory.has(lists.get(0), Slot.ESCAPED);
  }

  /** A field's {@code ArrayList} is there to be added to, and what {@code List.of} gives is not. */
  private static boolean isKnown(Value list) {
    return Memory.isComplete(list)
        || (behindIterator(list) instanceof Node node
            && node.is(Mark.CONTAINER)
            && node.type().equals(List.class.getName()));
  }
}
