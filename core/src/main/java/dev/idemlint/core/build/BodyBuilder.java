package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the body of one method, with the lambdas and local classes inside it. A front end walks
 * its tree and says what it meets; code that is passed as a callback is run exactly once, in source
 * order (but a loop's update after its body).
 *
 * <p>Variables are numbered across the whole nest, so a front end needs one table of them: using a
 * variable inside a lambda or local class captures it.
 */
public final class BodyBuilder {
  static final String THIS = "this";
  private static final Parameter TEMPORARY = new Parameter("", Types.UNKNOWN, List.of());

  private final List<Parameter> variables = new ArrayList<>();
  private MethodDraft frame;

  private BodyBuilder(@Nullable String thisType, List<Parameter> parameters, Place place) {
    frame = open(thisType, NONE, parameters, place);
  }

  /**
   * Builds a method's body. It returns where {@code code} runs off its end.
   *
   * @param thisType null in a static method
   */
  public static Body method(
      @Nullable String thisType,
      List<Parameter> parameters,
      Place place,
      Consumer<BodyBuilder> code) {
    BodyBuilder builder = new BodyBuilder(thisType, parameters, place);
    code.accept(builder);
    builder.flow().returnValue(NONE);
    return new Assembly(builder.frame).toBody(thisType != null, List.of());
  }

  public BranchTests conditions() {
    return new BranchTests(this);
  }

  public ControlFlow flow() {
    return new ControlFlow(this);
  }

  public Switches switches() {
    return new Switches(this);
  }

  public TryStatements tries() {
    return new TryStatements(this);
  }

  public Closures closures() {
    return new Closures(this);
  }

  /** Says which statement is being written, which gives blocks their places. */
  public void at(Place statement) {
    frame.at(statement);
  }

  /** {@code this} of the innermost method, also inside its lambdas. */
  public int self() {
    return frame.self;
  }

  /** The declared parameters of the innermost method or lambda. */
  public List<Integer> parameters() {
    return frame.parameters;
  }

  /** A new local variable. */
  public int declare(String name, String type) {
    return add(new Parameter(name, type, List.of()));
  }

  public int temporary() {
    return add(TEMPORARY);
  }

  public void assign(int variable, int value) {
    frame.emit(new Instruction.Copy(variable, value));
  }

  /** The value as it is now, in a new variable: for a cast, or the result of {@code i++}. */
  public int copy(int value) {
    return define(new Instruction.Copy(temporary(), value));
  }

  /** A constant. Any box of a primitive is widened to the form of {@link Instruction.Load}. */
  public int constant(@Nullable Object value) {
    return define(new Instruction.Load(temporary(), widen(value)));
  }

  /** A Java constant in the form of {@link Instruction.Load}. */
  public static @Nullable Object widen(@Nullable Object value) {
    if (value instanceof Character character) {
      return (long) character;
    }
    if (value instanceof Float || value instanceof Double) {
      return ((Number) value).doubleValue();
    }
    return value instanceof Number number ? (Object) number.longValue() : value;
  }

  /** A value that cannot be known. */
  public int unknown(Place place) {
    return combine(Operator.OTHER, List.of(), place);
  }

  public int combine(Operator operator, List<Integer> operands, Place place) {
    return define(new Instruction.Combine(temporary(), operator, List.copyOf(operands), place));
  }

  public int instanceOf(int value, String type) {
    return define(new Instruction.InstanceOf(temporary(), value, type));
  }

  /** An empty object or array. */
  public int allocate(String type, Place place) {
    return define(new Instruction.New(temporary(), type, place));
  }

  public int array(String type, List<Integer> elements, Place place) {
    int array = allocate(type, place);
    for (int i = 0; i < elements.size(); i++) {
      writeElement(array, constant(i), elements.get(i), place);
    }
    return array;
  }

  /** Runs a constructor on a new object, or on {@code this} for {@code super(...)}. */
  public void initialise(
      int object, String type, List<String> parameterTypes, List<Integer> arguments, Place place) {
    MethodRef constructor = new MethodRef(type, MethodDef.CONSTRUCTOR, parameterTypes, Types.VOID);
    call(object, constructor, arguments, true, place);
  }

  public int readField(int object, FieldRef field, Place place) {
    return define(new Instruction.ReadField(temporary(), object, field, place));
  }

  public void writeField(int object, FieldRef field, int value, Place place) {
    frame.emit(new Instruction.WriteField(object, field, value, place));
  }

  public int readElement(int array, int index, Place place) {
    return define(new Instruction.ReadElement(temporary(), array, index, place));
  }

  public void writeElement(int array, int index, int value, Place place) {
    frame.emit(new Instruction.WriteElement(array, index, value, place));
  }

  /** Returns the call's result, or {@link Instruction#NONE} if the method is void. */
  public int call(
      int receiver, MethodRef method, List<Integer> arguments, boolean exact, Place place) {
    int result = method.returnType().equals(Types.VOID) ? NONE : temporary();
    return define(
        new Instruction.Call(result, receiver, method, List.copyOf(arguments), exact, place));
  }

  int define(Instruction instruction) {
    frame.emit(instruction);
    return instruction.result();
  }

  MethodDraft frame() {
    return frame;
  }

  Parameter describe(int variable) {
    return variables.get(variable);
  }

  /** Writes a lambda, or with a {@code thisType} a local class's method, inside this body. */
  Assembly nest(@Nullable String thisType, List<Parameter> parameters, Place place, Runnable code) {
    MethodDraft outer = frame;
    frame = open(thisType, outer.self, parameters, place);
    try {
      code.run();
      flow().returnValue(NONE);
      return new Assembly(frame);
    } finally {
      frame = outer;
    }
  }

  private MethodDraft open(
      @Nullable String thisType, int outerSelf, List<Parameter> parameters, Place place) {
    int first = variables.size();
    int self = thisType == null ? outerSelf : declare(THIS, thisType);
    List<Integer> declared = new ArrayList<>();
    for (Parameter parameter : parameters) {
      declared.add(add(parameter));
    }
    return new MethodDraft(first, self, List.copyOf(declared), place);
  }

  private int add(Parameter variable) {
    variables.add(variable);
    return variables.size() - 1;
  }
}
