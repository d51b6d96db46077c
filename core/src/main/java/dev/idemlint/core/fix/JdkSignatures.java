package dev.idemlint.core.fix;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the JDK's calls return and whether they declare exceptions, read from the running JDK. */
final class JdkSignatures {
  private JdkSignatures() {}

  /** The JDK's class that a type, as a file writes it, stands for. */
  static Optional<Class<?>> named(String written, ImportEdits imports) {
    return Stream.<Class<?>>concat(
            Stream.of(int.class, long.class).filter(type -> type.getName().equals(written)),
            imports.meanings(written).flatMap(name -> load(name).stream()))
        .findFirst();
  }

  /** What a call returns, if its overloads agree on that and declare no exception. */
  static Optional<Class<?>> result(Class<?> owner, String name, int arguments) {
    List<Method> overloads =
        Arrays.stream(owner.getMethods())
            .filter(method -> method.getName().equals(name) && !method.isBridge())
            .filter(method -> takes(method, arguments))
            .toList();
    if (overloads.isEmpty() || !overloads.stream().allMatch(JdkSignatures::declaresNothing)) {
      return Optional.empty();
    }
    Class<?> result = overloads.get(0).getReturnType();
    return overloads.stream().allMatch(each -> Objects.equals(each.getGenericReturnType(), result))
        ? Optional.of(result)
        : Optional.empty();
  }

  /** Whether {@code new} needs no type arguments and no handler. */
  static boolean isPlainToCreate(Class<?> type, int arguments) {
    Stream<Constructor<?>> constructors = Arrays.stream(type.getConstructors());
    return type.getTypeParameters().length == 0
        && constructors
            .filter(each -> takes(each, arguments))
            .allMatch(JdkSignatures::declaresNothing);
  }

  private static boolean takes(Executable callee, int arguments) {
    return callee.isVarArgs() || callee.getParameterCount() == arguments;
  }

  private static boolean declaresNothing(Executable callee) {
    return Arrays.stream(callee.getExceptionTypes())
        .allMatch(RuntimeException.class::isAssignableFrom);
  }

  private static Optional<Class<?>> load(String name) {
    try {
      return name.startsWith("java.")
          ? Optional.of(Class.forName(name, false, ClassLoader.getPlatformClassLoader()))
          : Optional.empty();
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
