package dev.idemlint.core.build;

import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Lambdas, method references and local classes, with what they capture. */
public final class Closures {
  /**
   * What is known of a lambda or method reference.
   *
   * @param owner the class in which it is written
   * @param type the functional interface, or {@link Types#UNKNOWN}
   */
  public record Shape(
      ClassDef owner, String type, List<Parameter> parameters, String returnType, Place place) {}

  private final BodyBuilder code;

  Closures(BodyBuilder code) {
    this.code = code;
  }

  /** Inside {@code body}, {@link BodyBuilder#parameters} are the lambda's own. */
  public int lambda(Shape shape, Runnable body) {
    return close(shape, Set.of(Modifier.STATIC, Modifier.PRIVATE, Modifier.LAMBDA), body);
  }

  /**
   * A method reference. Write a bound receiver first: {@code call} captures it by using it.
   *
   * @param call given the parameters, writes the call and returns its result
   */
  public int methodReference(Shape shape, ToIntFunction<List<Integer>> call) {
    return close(
        shape,
        Set.of(Modifier.STATIC, Modifier.PRIVATE, Modifier.LAMBDA, Modifier.FORWARDER),
        () -> code.flow().returnValue(call.applyAsInt(code.parameters())));
  }

  /**
   * Writes a method of a local or anonymous class, where the class is declared. Inside {@code
   * body}, {@link BodyBuilder#self} is the local object; an enclosing instance is the variable that
   * {@code self} gave outside.
   */
  public Body localMethod(
      Captures owner, boolean isStatic, List<Parameter> parameters, Place place, Runnable body) {
    Assembly method = code.nest(isStatic ? null : owner.type(), parameters, place, body);
    List<Instruction> prologue = new ArrayList<>();
    for (int variable : method.captured()) {
      prologue.add(
          isStatic
              ? new Instruction.Combine(variable, Operator.OTHER, List.of(), place)
              : new Instruction.ReadField(
                  variable,
                  method.self(),
                  owner.fieldFor(variable, code.describe(variable)),
                  place));
    }
    method.prepend(prologue);
    return method.toBody(!isStatic, List.of());
  }

  /**
   * Gives a new object what its local class captures, before its constructor runs. Do the same for
   * each local superclass.
   */
  public void fill(int object, Captures captures, Place place) {
    captures.byVariable().forEach((value, field) -> code.writeField(object, field, value, place));
  }

  private int close(Shape shape, Set<Modifier> modifiers, Runnable body) {
    Place place = shape.place();
    Assembly lambda = code.nest(null, shape.parameters(), place, body);
    List<Integer> captured = lambda.captured();
    List<Parameter> parameters = new ArrayList<>();
    for (int variable : captured) {
      Parameter outer = code.describe(variable);
      parameters.add(new Parameter(outer.name(), outer.type(), List.of()));
    }
    parameters.addAll(shape.parameters());
    Body built = lambda.toBody(false, captured);
    MethodDef method =
        new BuiltMethod(
            shape.owner(),
            "lambda$" + place.line() + "$" + place.column(),
            place,
            modifiers,
            List.of(),
            parameters,
            shape.returnType(),
            () -> built);
    return code.define(
        new Instruction.Lambda(code.temporary(), method, captured, shape.type(), place));
  }
}
