package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call of code that is not entered.
 *
 * @param owner the receiver's type, as far as it is known, or the class of a static call
 * @param declared the program's own declaration of the method, as in a repository interface
 * @param receiver null for a static call and for a constructor
 * @param type the result's type. Where a front end does not know it, a chain of calls is taken to
 *     stay in the receiver's family of types.
 * @param entries what the catalogue says of the call
 */
record Invocation(
    String owner,
    MethodRef method,
    @Nullable MethodDef declared,
    @Nullable Value receiver,
    List<Value> arguments,
    String type,
    List<Entry> entries) {
  private static final String NESTED_BUILDER = "$Builder";

  /** Works out which entries are about a call, from its declared types and its receiver's value. */
  static Invocation of(
      Machine machine,
      MethodRef method,
      @Nullable MethodDef declared,
      @Nullable Value receiver,
      List<Value> arguments) {
    boolean typed = !method.owner().equals(Types.UNKNOWN);
    String owner =
        receiver == null || (typed && !standsForItsList(machine, method, receiver))
            ? method.owner()
            : receiver.type();
    List<Entry> entries = entries(machine, owner, method.name(), arguments.size());
    if (entries.isEmpty() && !typed) {
      entries = entries(machine, Types.UNKNOWN, method.name(), arguments.size());
    }
    return new Invocation(
        owner,
        method,
        declared,
        receiver,
        arguments,
        resultType(machine, owner, method, entries),
        entries);
  }

  /** Whether the receiver is a client that stands for its own list of interceptors. */
  private static boolean standsForItsList(Machine machine, MethodRef method, Value receiver) {
    return method.owner().equals(List.class.getName())
        && entries(machine, receiver.type(), method.name(), method.parameterTypes().size()).stream()
            .anyMatch(entry -> entry.kind() == Kind.PROVIDER);
  }

  private static List<Entry> entries(Machine machine, String owner, String name, int arity) {
    return machine.catalogue().aboutCall(machine.supertypes(owner), name, arity);
  }

  private static String resultType(
      Machine machine, String owner, MethodRef method, List<Entry> entries) {
    for (Entry entry : entries) {
      if (entry.kind() == Kind.RETURNS) {
        return entry.text(Attribute.TYPE);
      }
    }
    if (method.name().equals(MethodDef.CONSTRUCTOR)) {
      return owner;
    }
    if (!method.returnType().equals(Types.UNKNOWN)) {
      return method.returnType();
    }
    if (method.name().equals("toString")) {
      return Types.STRING;
    }
    if (machine.catalogue().means(Meaning.BUILDS, method.name())
        && owner.endsWith(NESTED_BUILDER)
        && machine.classOf(owner) == null) {
      return owner.substring(0, owner.length() - NESTED_BUILDER.length());
    }
    boolean hasFamily = !Types.isJdk(owner) && machine.classOf(owner) == null;
    return hasFamily || machine.hasRole(owner, Role.VALUE) ? owner : Types.UNKNOWN;
  }

  String name() {
    return method.name();
  }

  boolean isConstructor() {
    return name().equals(MethodDef.CONSTRUCTOR);
  }

  /** Counts from the end if negative, and gives null as a constant if there is none. */
  Value argument(int index) {
    int at = index < 0 ? arguments.size() + index : index;
    return at >= 0 && at < arguments.size() ? arguments.get(at) : Constant.NULL;
  }

  /** The first argument of one of those types. */
  @Nullable Value argumentOf(List<TypePattern> types) {
    for (int i = 0; i < arguments.size(); i++) {
      if (TypePattern.anyMatches(types, typeOf(i))
          || TypePattern.anyMatches(types, argument(i).type())) {
        return argument(i);
      }
    }
    return null;
  }

  /** The receiver, if there is one, and the arguments. */
  List<Value> operands() {
    List<Value> all = new ArrayList<>(arguments);
    if (receiver != null) {
      all.add(0, receiver);
    }
    return all;
  }

  /** The receiver, or for a static call its first argument. */
  Value subject() {
    return receiver != null ? receiver : argument(0);
  }

  Value receiverOrNull() {
    return receiver != null ? receiver : Constant.NULL;
  }

  /** The declared type of an argument, or else its value's. */
  String typeOf(int index) {
    List<String> types = method.parameterTypes();
    String written = index < types.size() ? types.get(index) : Types.UNKNOWN;
    // The type of a library's property or answer is only a guess at its family.
    boolean guessed =
        argument(index) instanceof Node node
            && (node.origin() == Origin.ANSWER
                || (node.isProperty() && node.type().equals(node.parts().get(0).type())));
    return (written.equals(Types.UNKNOWN) || written.equals(Types.OBJECT)) && !guessed
        ? argument(index).type()
        : written;
  }

  /** Like {@link #typeOf(int)}, for any operand. */
  String typeOf(Value operand) {
    int index = arguments.indexOf(operand);
    return index < 0 ? operand.type() : typeOf(index);
  }

  /** How a message names the call, such as {@code Charge.create}. */
  String label() {
    return isConstructor() ? "new " + Types.simpleName(owner) : Types.member(owner, name());
  }

  /**
   * What the call is about, which a payment and a look-up of it share: {@code Charge} for {@code
   * ChargeService}.
   */
  String resource() {
    return Types.simpleName(owner).replace("Service", "");
  }

  Invocation with(List<Value> otherArguments) {
    return new Invocation(owner, method, declared, receiver, otherArguments, type, entries);
  }
}
