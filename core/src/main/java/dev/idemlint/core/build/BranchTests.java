package dev.idemlint.core.build;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Tests that branch straight to where they lead, with no boolean in between. */
public final class BranchTests {
  private final BodyBuilder code;

  BranchTests(BodyBuilder code) {
    this.code = code;
  }

  /** Tests a boolean expression. A constant, as in {@code while (true)}, leaves no branch. */
  public BranchTest test(IntSupplier expression) {
    return (whenTrue, whenFalse) -> {
      int value = expression.getAsInt();
      MethodDraft frame = code.frame();
      List<Instruction> written = frame.current().instructions;
      if (!written.isEmpty()
          && written.get(written.size() - 1) instanceof Instruction.Load load
          && load.result() == value
          && load.value() instanceof Boolean constant) {
        frame.jump(constant ? whenTrue : whenFalse);
      } else {
        frame.end(Label.Ending.BRANCH, value, List.of(whenTrue, whenFalse), new Label());
      }
    };
  }

  /** The missing condition of {@code for (;;)}. */
  public BranchTest always() {
    return (whenTrue, whenFalse) -> code.frame().jump(whenTrue);
  }

  public BranchTest not(BranchTest operand) {
    return (whenTrue, whenFalse) ->
        operand.branch(/* whenTrue= */ whenFalse, /* whenFalse= */ whenTrue);
  }

  /** {@code a && b && c}. */
  public BranchTest all(List<BranchTest> operands) {
    return (whenTrue, whenFalse) -> {
      for (BranchTest operand : operands) {
        Label next = new Label();
        operand.branch(next, whenFalse);
        code.frame().start(next);
      }
      code.frame().jump(whenTrue);
    };
  }

  /** {@code a || b || c}. */
  public BranchTest any(List<BranchTest> operands) {
    List<BranchTest> negated = new ArrayList<>();
    for (BranchTest operand : operands) {
      negated.add(not(operand));
    }
    return not(all(negated));
  }

  /** The condition as a boolean value. */
  public int valueOf(BranchTest condition) {
    return choose(condition, () -> code.constant(true), () -> code.constant(false));
  }

  /** {@code condition ? whenTrue : whenFalse}. */
  public int choose(BranchTest condition, IntSupplier whenTrue, IntSupplier whenFalse) {
    int result = code.temporary();
    code.flow()
        .ifElse(
            condition,
            () -> code.assign(result, whenTrue.getAsInt()),
            () -> code.assign(result, whenFalse.getAsInt()));
    return result;
  }

  /** A {@code case} label that is a constant, an enum constant or null. */
  public Pattern equalTo(IntSupplier constant, Place place) {
    return value ->
        test(() -> code.combine(Operator.EQUAL, List.of(value, constant.getAsInt()), place));
  }

  /**
   * {@code Type name}.
   *
   * @param type null where any value matches, as with {@code var} and {@code _}
   * @param bind declares and assigns the variable, given the value
   */
  public Pattern typePattern(@Nullable String type, IntConsumer bind) {
    return value -> {
      BranchTest binding =
          (whenTrue, whenFalse) -> {
            bind.accept(value);
            code.frame().jump(whenTrue);
          };
      return type == null ? binding : all(List.of(isInstance(value, type), binding));
    };
  }

  /** {@code Type(a, b)}, with an accessor for each component. */
  public Pattern recordPattern(
      String type, List<MethodRef> accessors, List<Pattern> components, Place place) {
    return value -> {
      List<BranchTest> steps = new ArrayList<>(List.of(isInstance(value, type)));
      for (int i = 0; i < components.size(); i++) {
        MethodRef accessor = accessors.get(i);
        IntSupplier component = () -> code.call(value, accessor, List.of(), false, place);
        steps.add(matches(component, components.get(i)));
      }
      return all(steps);
    };
  }

  /** {@code expression instanceof pattern}. */
  public BranchTest matches(IntSupplier expression, Pattern pattern) {
    return (whenTrue, whenFalse) ->
        pattern.matches(expression.getAsInt()).branch(whenTrue, whenFalse);
  }

  private BranchTest isInstance(int value, String type) {
    return test(() -> code.instanceOf(value, type));
  }
}
