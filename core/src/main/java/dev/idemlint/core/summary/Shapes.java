package dev.idemlint.core.summary;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Counts;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out the shapes of a caller's values. */
final class Shapes {
  /** The marks that change what a model does with a value. Others would only multiply summaries. */
  private static final int VISIBLE_MARKS =
      Digest.bit(Mark.NOT_NULL)
          | Digest.bit(Mark.PRESENT)
          | Digest.bit(Mark.DRAFT)
          | Digest.bit(Mark.BUILDER)
          | Digest.bit(Mark.FINISHED)
          | Digest.bit(Mark.CONTAINER)
          | Digest.bit(Mark.PATH)
          | Digest.bit(Mark.CONSTANT_INPUT)
          | Digest.bit(Mark.HAS_PARTS)
          | Digest.bit(Mark.HAS_SLOTS)
          | Digest.bit(Mark.HOLDS_FRESH)
          | Digest.bit(Mark.LEADS_TO_SEND);

  /** The marks of values that are never given vaguely. */
  private static final int SHARP_MARKS =
      Digest.bit(Mark.LONG_LIVED)
          | Digest.bit(Mark.DRAFT)
          | Digest.bit(Mark.BUILDER)
          | Digest.bit(Mark.CONTAINER)
          | Digest.bit(Mark.CONSTANT_INPUT);

  private final Machine caller;

  Shapes(Machine caller) {
    this.caller = caller;
  }

  static Shape vague(String type) {
    return new Shape.Input(
        Origin.PARAMETER, type, "", "", Digest.bit(Mark.VAGUE), null, 0, List.of());
  }

  /** Takes the options of which nothing is known together with null, which any of them may be. */
  static Map<Shape, Value> withVagueOnesMerged(Map<Shape, Value> options) {
    String type =
        options.keySet().stream()
            .filter(shape -> shape instanceof Shape.Input it && it.equals(vague(it.type())))
            .map(shape -> ((Shape.Input) shape).type())
            .min(Comparator.comparing(name -> !Types.isResolved(name)))
            .orElse(null);
    if (type == null) {
      return options;
    }
    Map<Shape, Value> merged = new LinkedHashMap<>();
    options.forEach(
        (shape, value) -> {
          boolean unknown =
              Constant.isNull(value)
                  || shape.equals(vague(type))
                  || shape.equals(vague(Types.UNKNOWN));
          merged.merge(unknown ? vague(type) : shape, value, Choice::of);
        });
    return merged;
  }

  /** Whether a field may still have its old value, and none that it may have been given matters. */
  boolean isUndecidedState(Value value, Node owner) {
    return value instanceof Choice
        && !value.mayBeFresh()
        && Node.in(value).stream().anyMatch(node -> node.isPropertyOf(owner))
        && Node.in(value).stream()
            .allMatch(
                node ->
                    node.isPropertyOf(owner) || node.isSymbolic() || !Types.isMutable(node.type()))
        && value.options().stream().noneMatch(this::leadsToSend)
        && Lineage.computing(value, Origin.COUNTER).isEmpty();
  }

  /**
   * The type as which an argument is first given, if it is plain data: nothing in it is fresh, or
   * leads to a send. Otherwise null. A constant or a flag is not plain, since it picks a path.
   */
  @Nullable String vagueType(Value argument, String declared) {
    boolean alone = !(argument instanceof Choice);
    for (Value option : argument.options()) {
      if (option instanceof Node node ? !isData(node) : alone) {
        return null;
      }
    }
    if (caller.holdings().isOrHoldsFresh(argument) || leadsToSend(argument)) {
      return null;
    }
    if (declared.equals("boolean")
        && caller.conditions().decide(argument, Condition.Test.TRUE) != null) {
      return null;
    }
    return Types.isResolved(declared) && !declared.equals(Types.OBJECT)
        ? declared
        : argument.type();
  }

  private boolean isData(Node node) {
    boolean plain =
        switch (node.origin()) {
          case PARAMETER, ANSWER, ITEM, SKIPPED, UNKNOWN, DERIVED -> true;
          case OBJECT -> !Types.isArray(node.type()) && !isOfSingletonClass(node);
          case COMPONENT -> !Types.isMutable(node.type());
          default -> false;
        };
    return plain
        && (node.marks() & SHARP_MARKS) == 0
        && detailOf(node) == null
        && caller.contents().carried(List.of(node)).isEmpty();
  }

  /** A callee would take a vague object of such a class for the container's own. */
  private boolean isOfSingletonClass(Node object) {
    ClassDef type = caller.classOf(object.type());
    return type != null && caller.codebase().annotations().isSingleton(type);
  }

  /** Whether the value's full shape says more than the vague input that stands for it. */
  boolean showsMore(Value value, Node input) {
    return !(value instanceof Node node
        && DeclaredPresence.decide(caller, node, Condition.Test.NOT_NULL) == null
        && of(node, 0) instanceof Shape.Input full
        && full.equals(vague(full.type()))
        && caller.supertypes(input.type()).contains(full.type()));
  }

  /** The shape of one option of a value, which the caller's path may have shown to be present. */
  Shape of(Value option, int presence) {
    if (option instanceof Constant constant) {
      if (constant.value() == null || constant.value() instanceof Boolean) {
        return new Shape.Shared(constant.value());
      }
      boolean blank = constant.value() instanceof String text && text.isBlank();
      int marks =
          Digest.bit(Mark.CONSTANT_INPUT)
              | Digest.bit(Mark.PRESENT)
              | (leadsToSend(option) ? Digest.bit(Mark.LEADS_TO_SEND) : 0);
      return blank
          ? new Shape.Shared("")
          : new Shape.Input(Origin.DERIVED, option.type(), "", "", marks, null, 0, List.of());
    }
    if (!(option instanceof Node node)) {
      return new Shape.Input(Origin.PARAMETER, "boolean", "", "", 0, null, 0, List.of());
    }
    if (node.is(Mark.LONG_LIVED) && !isKeptText(node)) {
      return new Shape.Shared(node);
    }
    Map<Slot, Value> slots = caller.memory().knownSlots(node);
    List<Slot> announced = new ArrayList<>(slots.keySet());
    announced.removeIf(slot -> !slot.isCarried() && slot.kind() != Slot.Kind.NOTE);
    Origin origin = originOf(node);
    int marks = marksOf(node, origin);
    if (origin == Origin.PARAMETER
        && (marks | presence) == 0
        && announced.isEmpty()
        && detailOf(node) == null
        && !node.mayBeFresh()) {
      return vague(node.type());
    }
    return new Shape.Input(
        origin,
        node.type(),
        origin == Origin.KEY ? node.label() : "",
        origin.isOutside() ? "" : node.maker(),
        marks | presence,
        detailOf(node),
        node.digest().freshness(),
        announced);
  }

  /** Text that never changes is the fault of the caller that passes it, as a constant would be. */
  private static boolean isKeptText(Node node) {
    return !Types.isMutable(node.type())
        && (node.mayBeFresh() || node.detail() instanceof Detail.KeptForGood);
  }

  private static Origin originOf(Node node) {
    return switch (node.origin()) {
      case FRESH, PERIOD -> Origin.DERIVED;
      case ANSWER, UNKNOWN, COUNTER, SYMBOL, SKIPPED -> Origin.PARAMETER;
      default -> node.origin();
    };
  }

  private int marksOf(Node node, Origin origin) {
    int marks = node.marks() & VISIBLE_MARKS;
    boolean hasSlots =
        !node.slots().isEmpty()
            || node.is(Mark.SNAPSHOT)
            || !caller.memory().written(node).isEmpty();
    boolean hasParts =
        !node.parts().isEmpty()
            && node.origin() != Origin.FRESH
            && (!origin.isOutside()
                || origin == Origin.ITEM
                || node.detail() instanceof Detail.Interceptor);
    marks |=
        (hasSlots ? Digest.bit(Mark.HAS_SLOTS) : 0) | (hasParts ? Digest.bit(Mark.HAS_PARTS) : 0);
    marks |= origin.isTransparent() && node.isCompound() ? Digest.bit(Mark.COMPOUND) : 0;
    marks |= leadsToSend(node) ? Digest.bit(Mark.LEADS_TO_SEND) : 0;
    marks |= caller.holdings().holdsFresh(node) ? Digest.bit(Mark.HOLDS_FRESH) : 0;
    return marks;
  }

  private boolean leadsToSend(Value value) {
    return caller.holdings().leadsToSend(value);
  }

  private static @Nullable Detail detailOf(Node node) {
    Detail detail = node.detail();
    if (detail instanceof Detail.Key key) {
      return new Detail.Key(key.kind(), null, false, false);
    }
    if (detail instanceof Detail.Fresh fresh && fresh.source() == FreshSource.ATTEMPT) {
      return Counts.of(node);
    }
    boolean callersOwn =
        detail instanceof Detail.Property
            || detail instanceof Detail.Skipped
            || detail instanceof Detail.Fresh
            || detail instanceof Detail.Claim
            || detail instanceof Detail.TypeTest
            || detail instanceof Detail.KeptForGood
            || node.origin() == Origin.ITEM;
    return detail == null || callersOwn ? null : detail.outside();
  }
}
