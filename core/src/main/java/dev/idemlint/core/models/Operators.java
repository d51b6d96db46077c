package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Counts;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The language's operators. Constants are folded, so that a branch which cannot be taken is not
 * followed.
 */
public final class Operators {

  private static final int LONGEST_FOLDED_TEXT = 4096;

  private final Machine machine;
  private final Invoker invoker;
  private final UnpaidTests unpaidTests;

  public Operators(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.invoker = invoker;
    this.unpaidTests = new UnpaidTests(machine);
  }

  public Value combine(Operator operator, List<Value> operands) {
    if (operands.isEmpty()) {
      return machine.unknown(Types.UNKNOWN);
    }
    Value left = operands.get(0);
    Value right = operands.get(operands.size() - 1);
    boolean joinsText = left.type().equals(Types.STRING) || right.type().equals(Types.STRING);
    Value known =
        switch (operator) {
          case CONCAT -> concatenate(operands);
          case ADD -> joinsText ? concatenate(operands) : calculate(operator, left, right);
          case SUBTRACT, MULTIPLY, AND -> calculate(operator, left, right);
          case DIVIDE -> new Periods(machine).divide(left, right);
          case NOT -> not(reveal(left));
          case EQUAL -> equal(left, right);
          case NOT_EQUAL -> not(equal(left, right));
          case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> compare(operator, left, right);
          case OTHER -> null;
        };
    if (known != null) {
      return known;
    }
    Node result =
        Node.of(Origin.DERIVED, Types.UNKNOWN)
            .label(operator.name())
            .parts(operands)
            .markIf(operator == Operator.ADD, Mark.SUM)
            .at(machine.now());
    return operands.size() == 2 ? unpaidTests.ofRange(result) : result;
  }

  private Value reveal(Value value) {
    return machine.memory().reveal(value);
  }

  public Value instanceOf(Value value, String type) {
    Value unpaid = unpaidTests.ofType(value, type);
    if (unpaid != null) {
      return unpaid;
    }
    if (machine.classOf(type) != null && machine.hasRole(type, Role.EXCEPTION)) {
      // Which exception it is, and what that holds, may decide whether a payment is repeated.
      machine.caller().examine(value);
    }
    if (value instanceof Node node
        && node.origin() == Origin.OBJECT
        && machine.classOf(type) != null) {
      return new Constant(machine.supertypes(node.type()).contains(type));
    }
    return Constant.isNull(value)
        ? new Constant(false)
        : Node.of(Origin.DERIVED, Types.UNKNOWN)
            .label(Operator.OTHER.name())
            .parts(List.of(value))
            .detail(new Detail.TypeTest(type))
            .at(machine.now());
  }

  private Value concatenate(List<Value> operands) {
    List<Value> parts = new ArrayList<>(operands.size());
    StringBuilder folded = new StringBuilder();
    boolean constant = true;
    int weight = 0;
    for (Value operand : operands) {
      parts.add(invoker.describe(operand, operand.type(), "toString"));
      constant &= operand instanceof Constant && folded.length() < LONGEST_FOLDED_TEXT;
      if (constant) {
        folded.append(((Constant) operand).value());
        weight += operand.digest().weight();
      }
    }
    return constant
        ? new Constant(folded.toString(), weight, null)
        : new JsonText(machine).concatenate(parts);
  }

  private @Nullable Value calculate(Operator operator, Value left, Value right) {
    Long first = asNumber(left);
    Long second = asNumber(right);
    if (first != null && second != null) {
      long result =
          switch (operator) {
            case ADD -> first + second;
            case SUBTRACT -> first - second;
            case MULTIPLY -> first * second;
            default -> first & second;
          };
      return new Constant(result, left.digest().weight() + right.digest().weight(), null);
    }
    boolean shifts = operator == Operator.ADD || operator == Operator.SUBTRACT;
    if (shifts
        && second != null
        && left instanceof Node counter
        && counter.origin() == Origin.COUNTER
        && counter.detail() instanceof Detail.Progression it) {
      Long from = it.from();
      long shift = operator == Operator.ADD ? second : -second;
      return Node.of(Origin.COUNTER, "int")
          .parts(List.of(left))
          .detail(new Detail.Progression(it.loop(), from == null ? null : from + shift, it.step()))
          .at(counter.createdAt());
    }
    return null;
  }

  private static @Nullable Long asNumber(Value value) {
    if (value instanceof Constant constant
        && (constant.value() == null || constant.value() instanceof Boolean)) {
      return constant.isTrue() ? 1L : 0L;
    }
    return Constant.number(value);
  }

  private static Value not(Value value) {
    if (value instanceof Choice) {
      return Choice.map(value, Operators::not);
    }
    if (value instanceof Constant flag) {
      return new Constant(!flag.isTrue(), 1, flag.setAt());
    }
    if (value instanceof Condition test) {
      return new Condition(test.subject(), test.test(), !test.holdsWhenTrue());
    }
    return new Condition(value, Condition.Test.TRUE, false);
  }

  /** A call of {@code equals}, which is true of some things that are not the same. */
  Value equalObjects(Value left, Value right) {
    Value unpaid = unpaidTests.comparing(left, right);
    if (unpaid != null) {
      return unpaid;
    }
    boolean bothConstant = isConstant(left) && isConstant(right);
    if (!bothConstant && ("".equals(Constant.text(left)) || "".equals(Constant.text(right)))) {
      return new Condition(
          left instanceof Constant ? right : left, Condition.Test.NOT_EMPTY, false);
    }
    boolean flag =
        (left instanceof Constant one && one.value() instanceof Boolean)
            || (right instanceof Constant other && other.value() instanceof Boolean);
    return bothConstant || flag || namesPath(left, right) || namesPath(right, left)
        ? equal(left, right)
        : machine
            .contents()
            .deriving("boolean", Operator.EQUAL.name(), List.of(left, right))
            .mark(Mark.EQUALITY)
            .at(machine.now());
  }

  /** An enum constant or a Kotlin object equals only itself, so it picks a path of the choice. */
  private boolean namesPath(Value name, Value choice) {
    return !Choice.pathsOf(choice).isEmpty()
        && name instanceof Node node
        && (node.isSymbolic()
            || (node.origin() == Origin.COMPONENT && machine.classOf(node.type()) != null));
  }

  private static boolean isConstant(Value value) {
    return value instanceof Constant
        || (value instanceof Node node
            && (node.is(Mark.CONSTANT_INPUT) || node.is(Mark.ENUM_CONSTANT)));
  }

  private Value equal(Value one, Value other) {
    Value unpaid = unpaidTests.comparing(one, other);
    if (unpaid != null) {
      return unpaid;
    }

    // Only two constants can be compared, so the caller is asked for one only beside another.
    boolean comparable =
        isConstant(one) && isConstant(other) && !Constant.isNull(one) && !Constant.isNull(other);
    Value left = comparable ? reveal(one) : one;
    Value right = comparable ? reveal(other) : other;
    if (left instanceof Constant && !(right instanceof Constant)) {
      return equal(right, left);
    }
    Value known = right instanceof Constant constant ? equalsConstant(left, constant) : null;
    if (left instanceof Node first
        && right instanceof Node second
        && first.is(Mark.ENUM_CONSTANT)
        && second.is(Mark.ENUM_CONSTANT)) {
      known = new Constant(first.label().equals(second.label()));
    }
    return known != null
        ? known
        : Node.of(Origin.DERIVED, Types.UNKNOWN)
            .label(Operator.EQUAL.name())
            .parts(List.of(left, right))
            .mark(Mark.EQUALITY)
            .at(machine.now());
  }

  private @Nullable Value equalsConstant(Value value, Constant constant) {
    Long number = asNumber(constant);
    if (value instanceof Constant other) {
      boolean numbers = number != null && asNumber(other) != null;
      boolean boxed = Constant.isNull(constant) && !Constant.isNull(other);
      return new Constant(
          (numbers && !boxed)
              ? Objects.equals(number, asNumber(other))
              : Objects.equals(constant.value(), other.value()),
          1,
          other.setAt());
    }
    if (constant.value() == null) {
      return new Condition(value, Condition.Test.NOT_NULL, false);
    }
    Value filled = isFilled(value, constant);
    if (filled != null) {
      return not(filled);
    }

    if (constant.value() instanceof Boolean || (number != null && isBoolean(value))) {
      return constant.isTrue() ? value : not(value);
    }
    Detail.Progression counter = Counts.of(value);
    Long from = counter == null ? null : counter.from();
    return counter != null
            && from != null
            && number != null
            && Long.signum(number - from) == -Long.signum(counter.step())
        ? new Constant(false)
        : null;
  }

  private static boolean isBoolean(Value value) {
    return value.options().stream()
        .anyMatch(
            option ->
                option instanceof Condition
                    || option.type().equals("boolean")
                    || (option instanceof Constant it && it.value() instanceof Boolean));
  }

  /** What {@code text.length() > 0} asks, if that is what the two are. */
  private static @Nullable Value isFilled(Value length, Value zero) {
    return Objects.equals(Constant.number(zero), 0L)
            && length instanceof Node node
            && node.label().equals("length")
            && node.parts().size() == 1
        ? new Condition(node.parts().get(0), Condition.Test.NOT_EMPTY, true)
        : null;
  }

  private @Nullable Value compare(Operator operator, Value left, Value right) {
    Value filled = isFilled(left, right);
    if (filled != null && (operator == Operator.GREATER || operator == Operator.LESS_OR_EQUAL)) {
      return operator == Operator.GREATER ? filled : not(filled);
    }
    Detail.Progression counter = Counts.of(left);
    if (!isConstant(right) || (counter == null ? !isConstant(left) : counter.from() == null)) {
      return null;
    }
    Long limit = asNumber(reveal(right));
    Long first = counter != null ? counter.from() : asNumber(reveal(left));
    if (limit == null || first == null) {
      return null;
    }
    boolean below = operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
    boolean inclusive = operator == Operator.LESS_OR_EQUAL || operator == Operator.GREATER_OR_EQUAL;
    boolean holds = first.equals(limit) ? inclusive : (first < limit) == below;
    // A counter's first value decides only if it is moving away from the limit.
    boolean settled = counter == null || (counter.step() > 0) == (holds != below);
    return settled ? new Constant(holds) : null;
  }
}
