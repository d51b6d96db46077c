package dev.idemlint.core.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a {@link Block}. Every {@code int} is a variable, or {@link #NONE}. */
public sealed interface Instruction {
  int NONE = -1;

  /** The variable that is assigned. */
  default int result() {
    return NONE;
  }

  /** The variables that are read. */
  default List<Integer> operands() {
    return List.of();
  }

  /**
   * A constant: null, {@link String}, {@link Long} (every integral type and {@code char}), {@link
   * Double}, {@link Boolean} or {@link ClassLiteral}.
   */
  record Load(int result, @Nullable Object value) implements Instruction {}

  /** An assignment, cast, boxing or numeric conversion. */
  record Copy(int result, int source) implements Instruction {
    @Override
    public List<Integer> operands() {
      return List.of(source);
    }
  }

  /** An operator. {@code i++} is an {@code ADD} of {@code i} and 1 that is assigned back. */
  record Combine(int result, Operator operator, List<Integer> operands, Place place)
      implements Instruction {}

  record InstanceOf(int result, int operand, String type) implements Instruction {
    @Override
    public List<Integer> operands() {
      return List.of(operand);
    }
  }

  /** An empty object or array. For an object, an exact call of {@code <init>} follows. */
  record New(int result, String type, Place place) implements Instruction {}

  /** The object is {@link #NONE} for a static field, an enum constant included. */
  record ReadField(int result, int object, FieldRef field, Place place) implements Instruction {
    @Override
    public List<Integer> operands() {
      return object == NONE ? List.of() : List.of(object);
    }
  }

  record WriteField(int object, FieldRef field, int value, Place place) implements Instruction {
    @Override
    public List<Integer> operands() {
      return object == NONE ? List.of(value) : List.of(object, value);
    }
  }

  record ReadElement(int result, int array, int index, Place place) implements Instruction {
    @Override
    public List<Integer> operands() {
      return List.of(array, index);
    }
  }

  record WriteElement(int array, int index, int value, Place place) implements Instruction {
    @Override
    public List<Integer> operands() {
      return List.of(array, index, value);
    }
  }

  /**
   * A call. Variable arguments may be listed one by one or packed in an array. A for-each loop,
   * over an array too, calls {@code Iterable.iterator}, {@code Iterator.hasNext} and {@code next}.
   *
   * @param receiver {@link #NONE} for a static call, and for a bare name that cannot be resolved
   * @param exact true for a constructor or a {@code super} call, which no override can take
   * @param place ends at the closing bracket, and starts with the whole expression if that starts
   *     on the line of the method's name, or else at that name
   */
  record Call(
      int result,
      int receiver,
      MethodRef method,
      List<Integer> arguments,
      boolean exact,
      Place place)
      implements Instruction {
    @Override
    public List<Integer> operands() {
      List<Integer> all = new ArrayList<>(arguments);
      if (receiver != NONE) {
        all.add(0, receiver);
      }
      return all;
    }
  }

  /**
   * A lambda or method reference. The operands are what it captures: the first parameters of its
   * body.
   *
   * @param type the functional interface, or {@link Types#UNKNOWN}
   */
  record Lambda(int result, MethodDef body, List<Integer> operands, String type, Place place)
      implements Instruction {}
}
