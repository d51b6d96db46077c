package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call of code that is not entered.
 *
 * @param owner the receiver's type, as far as it is known, or the class of a static call
 * @param receiver null for a static call and for a constructor
 * @param type the result's type. Where a front end does not know it, a chain of calls is taken to
 *     stay in the receiver's family of types.
 * @param entries what the catalogue says of the call
 */
public record Invocation(
    String owner,
    MethodRef method,
    @Nullable Value receiver,
    List<Value> arguments,
    String type,
    List<Entry> entries) {
  public String name() {
    return method.name();
  }

  public boolean isConstructor() {
    return name().equals(MethodDef.CONSTRUCTOR);
  }

  /** Counts from the end if negative, and gives null as a constant if there is none. */
  public Value argument(int index) {
    int at = index < 0 ? arguments.size() + index : index;
    return at >= 0 && at < arguments.size() ? arguments.get(at) : Constant.NULL;
  }

  /** The receiver, if there is one, and the arguments. */
  public List<Value> operands() {
    List<Value> all = new ArrayList<>(arguments);
    if (receiver != null) {
      all.add(0, receiver);
    }
    return all;
  }

  /** The receiver, or for a static call its first argument. */
  public Value subject() {
    return receiver != null ? receiver : argument(0);
  }

  /** The declared type of an argument, or else its value's. */
  public String typeOf(int index) {
    List<String> declared = method.parameterTypes();
    String type = index < declared.size() ? declared.get(index) : Types.UNKNOWN;
    // The type of a library's property or answer is only a guess at its family.
    boolean guessed =
        argument(index) instanceof Node node
            && (node.origin() == Origin.ANSWER
                || (node.is(Node.Flag.PROPERTY) && node.type().equals(node.parts().get(0).type())));
    return (type.equals(Types.UNKNOWN) || type.equals(Types.OBJECT)) && !guessed
        ? argument(index).type()
        : type;
  }

  /** How a message names the call, such as {@code Charge.create}. */
  public String label() {
    String type = Types.simpleName(owner);
    if (isConstructor()) {
      return "new " + type;
    }
    return Types.member(owner, name());
  }

  Invocation with(List<Value> otherArguments) {
    return new Invocation(owner, method, receiver, otherArguments, type, entries);
  }
}
