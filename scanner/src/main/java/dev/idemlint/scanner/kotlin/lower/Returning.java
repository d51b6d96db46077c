package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A function or lambda that {@code return} can leave, whether it is a method or written in place.
 */
final class Returning implements Env.Entry {
  private final KotlinLowering in;
  private final String label;
  private final boolean isFunction;
  private final JavaType wanted;
  private final int frame;
  private String jump = "";
  private int result = NONE;
  private boolean emits;
  private boolean left;
  private JavaType given = KotlinTypes.NOTHING;

  /** A bare {@code return} leaves the innermost function, and passes over lambdas. */
  Returning(KotlinLowering in, String label, boolean isFunction, JavaType wanted) {
    this.in = in;
    this.label = label;
    this.isFunction = isFunction;
    this.wanted = wanted;
    this.frame = in.frame;
  }

  boolean answersTo(String name) {
    return name.isEmpty() ? isFunction : name.equals(label);
  }

  JavaType wanted() {
    return wanted;
  }

  /** The type of all that has been returned or emitted. */
  JavaType given() {
    return given;
  }

  /** Whether the code that is being written is its own, and no lambda's in it. */
  boolean isInReach() {
    return frame == in.frame;
  }

  /** Writes its code as a statement of the caller, and gives what it returns. */
  Operand inPlace(Supplier<Operand> body) {
    jump = in.newLabel();
    result = in.code.temporary();
    List<Operand> last = new ArrayList<>(1);
    Runnable code =
        () -> {
          last.add(body.get());
          if (left) {
            keep(last.get(0));
          }
        };
    in.code.flow().labelled(jump, code);
    Operand value = left ? new Operand(result, given) : last.get(0);
    return wanted.is(JavaType.VOID) || value.type().is(JavaType.VOID) ? Operand.UNIT : value;
  }

  /** Makes it return the last value that it emits, as the function of any other publisher would. */
  void returnEmitted() {
    emits = true;
    result = in.code.copy(in.code.constant(null));
  }

  void emit(Operand value) {
    learn(value);
    in.code.assign(result, value.variable());
  }

  void leave(Operand value) {
    if (!isInReach()) {
      // Only an inline function that is not in sight allows this.
      in.code.flow().returnValue(NONE);
    } else if (!jump.isEmpty()) {
      left = true;
      keep(value);
      in.code.flow().breakOut(jump);
    } else if (emits) {
      in.code.flow().returnValue(result);
    } else {
      learn(value);
      in.code.flow().returnValue(wanted.is(JavaType.VOID) ? NONE : value.variable());
    }
  }

  private void keep(Operand value) {
    learn(value);
    if (!wanted.is(JavaType.VOID)) {
      in.code.assign(result, in.held(value).variable());
    }
  }

  private void learn(Operand value) {
    given = KotlinTypes.join(given, value.type(), in.owner.file().members());
  }
}
