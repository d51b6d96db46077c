package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type whose own members can be looked up: one of the sources, the JDK or a class file. */
public interface Declaration {
  /** A method or constructor. */
  record Signature(
      List<String> typeParameters,
      List<JavaType> parameters,
      JavaType result,
      boolean isStatic,
      boolean isVarargs) {

    public boolean accepts(int arguments) {
      return isVarargs ? arguments >= parameters.size() - 1 : arguments == parameters.size();
    }

    /** The type that is wanted at a position, where {@code given} is passed. */
    public JavaType parameter(int position, JavaType given) {
      int last = parameters.size() - 1;
      if (!isVarargs || position < last) {
        return parameters.get(position);
      }
      return given.isArray() ? parameters.get(last) : parameters.get(last).element();
    }
  }

  /** A field. The constant is in the box of its Java type. */
  record Field(JavaType type, boolean isStatic, @Nullable Object constant) {}

  List<String> typeParameters();

  List<JavaType> directSupertypes();

  List<Signature> signatures(String name);

  /** The names of its abstract methods, if it is an interface. */
  List<String> abstractMethods();

  @Nullable Field field(String name);

  boolean hasMemberType(String simpleName);

  /** Whether it is declared in the sources, so that no library's type can extend it. */
  default boolean isOfProject() {
    return false;
  }

  /** Its type, with its own variables as arguments. */
  default JavaType generic(JavaType type) {
    List<JavaType> variables = new ArrayList<>();
    for (String name : typeParameters()) {
      variables.add(new JavaType(Types.OBJECT, List.of(), name));
    }
    return type.with(variables);
  }
}
