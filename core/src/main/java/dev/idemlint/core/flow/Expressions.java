package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.JsonText;
import dev.idemlint.core.library.Periods;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Condition;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Operators. Constants are folded, so that a branch which cannot be taken is not followed. */
final class Expressions {
  private static final Long TOO_MANY_REQUESTS = 429L;
  private static final int LONGEST_FOLDED_TEXT = 4096;

  private final Machine machine;
  private final Functions functions;

  Expressions(Machine machine, Functions functions) {
    this.machine = machine;
    this.functions = functions;
  }

  Value combine(Operator operator, List<Value> operands) {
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
          case NOT -> not(left);
          case EQUAL -> equal(left, right);
          case NOT_EQUAL -> not(equal(left, right));
          case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> compare(operator, left, right);
          case OTHER -> null;
        };
    return known != null ? known : derived(operator, operands);
  }

  Value instanceOf(Value value, String type) {
    if (machine.hasRole(type, Role.NOTHING_PAID)) {
      return new Condition(value, Condition.Test.UNPAID, true);
    }
    if (value instanceof Node node
        && node.origin() == Origin.OBJECT
        && machine.classOf(type) != null) {
      return new Constant(machine.supertypes(node.type()).contains(type));
    }
    return Constant.isNull(value) ? new Constant(false) : derived(Operator.OTHER, List.of(value));
  }

  private Node derived(Operator operator, List<Value> operands) {
    return machine.node(Origin.DERIVED, Types.UNKNOWN, operator.name(), operands);
  }

  private Value concatenate(List<Value> operands) {
    List<Value> parts = new ArrayList<>(operands.size());
    StringBuilder folded = new StringBuilder();
    boolean constant = true;
    for (Value operand : operands) {
      parts.add(functions.describe(operand, "toString"));
      constant &= operand instanceof Constant && folded.length() < LONGEST_FOLDED_TEXT;
      if (constant) {
        folded.append(((Constant) operand).value());
      }
    }
    if (constant) {
      return new Constant(folded.toString(), operands, null);
    }
    Node text = new JsonText(machine).concatenate(parts);
    for (Value part : parts) {
      String fixed = Constant.text(part);
      if (part.mayBeFresh() || (fixed != null && !fixed.isBlank())) {
        text.set(Node.Flag.SOLID);
      }
    }
    return text;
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
      return new Constant(result, List.of(left, right), null);
    }
    boolean shifts = operator == Operator.ADD || operator == Operator.SUBTRACT;
    if (shifts
        && second != null
        && left instanceof Node counter
        && counter.origin() == Origin.COUNTER
        && counter.detail() instanceof Progression it) {
      Node shifted = machine.node(Origin.COUNTER, "int", "", List.of(left), counter.birth());
      Long from = it.from();
      long shift = operator == Operator.ADD ? second : -second;
      shifted.setDetail(new Progression(it.loop(), from == null ? null : from + shift, it.step()));
      return shifted;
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

  private Value not(Value value) {
    if (value instanceof Choice) {
      List<Value> options = new ArrayList<>();
      value.options().forEach(option -> options.add(not(option)));
      return Choice.of(options);
    } else if (value instanceof Constant flag) {
      return new Constant(!flag.isTrue(), List.of(), flag.birth());
    } else if (value instanceof Condition test) {
      return new Condition(test.subject(), test.test(), !test.holdsWhenTrue());
    }
    return new Condition(value, Condition.Test.TRUE, false);
  }

  private Value equal(Value left, Value right) {
    if (left instanceof Constant && !(right instanceof Constant)) {
      return equal(right, left);
    }
    if (right instanceof Constant constant) {
      Value known = equalsConstant(left, constant);
      if (known != null) {
        return known;
      }
    } else if (left instanceof Node one
        && right instanceof Node other
        && one.is(Node.Flag.ENUM_CONSTANT)
        && other.is(Node.Flag.ENUM_CONSTANT)) {
      return new Constant(one == other);
    }
    return derived(Operator.EQUAL, List.of(left, right));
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
          List.of(),
          other.birth());
    } else if (constant.value() == null) {
      return new Condition(value, Condition.Test.NOT_NULL, false);
    } else if (TOO_MANY_REQUESTS.equals(number)) {
      return new Condition(value, Condition.Test.UNPAID, true);
    } else if (constant.value() instanceof Boolean || (number != null && isBoolean(value))) {
      return constant.isTrue() ? value : not(value);
    }
    Progression counter = progression(value);
    Long from = counter == null ? null : counter.from();
    if (counter != null
        && from != null
        && number != null
        && Long.signum(number - from) == -Long.signum(counter.step())) {
      return new Constant(false);
    }
    return null;
  }

  private static boolean isBoolean(Value value) {
    for (Value option : value.options()) {
      if (option instanceof Condition
          || option.type().equals("boolean")
          || (option instanceof Constant it && it.value() instanceof Boolean)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Progression progression(Value value) {
    Pass pass =
        value instanceof Node node
                && node.origin() == Origin.FRESH
                && Freshness.sourceOf(node) == FreshSource.ATTEMPT
            ? node.birth().pass()
            : null;
    if (pass != null && pass.number() == 2) {
      // A library's count of attempts is past zero in any but the first.
      return new Progression(pass.scope(), 1L, 1);
    }
    return value instanceof Node node
            && node.origin() == Origin.COUNTER
            && node.detail() instanceof Progression it
        ? it
        : null;
  }

  private static @Nullable Value compare(Operator operator, Value left, Value right) {
    Long limit = asNumber(right);
    Progression counter = progression(left);
    Long first = counter != null ? counter.from() : asNumber(left);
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
