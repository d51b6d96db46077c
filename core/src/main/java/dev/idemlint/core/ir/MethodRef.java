package dev.idemlint.core.ir;

import java.util.List;

/**
 * The method that a call names.
 *
 * @param owner the receiver's static type, or the class named in a static call. {@link
 *     Types#UNKNOWN} where it is not known: the engine then follows the receiver's value.
 * @param parameterTypes the declared types where the front end has resolved the method, and
 *     otherwise the arguments' types as far as they are known
 */
public record MethodRef(String owner, String name, List<String> parameterTypes, String returnType) {
  /** A large program names the same few types and methods many thousands of times. */
  public MethodRef {
    owner = owner.intern();
    name = name.intern();
    parameterTypes = List.copyOf(parameterTypes);
    returnType = returnType.intern();
  }
}
