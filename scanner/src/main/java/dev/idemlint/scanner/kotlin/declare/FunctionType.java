package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a lambda takes and gives. Suspending makes no difference. */
public record FunctionType(
    @Nullable JavaType receiver, List<JavaType> parameters, JavaType result) {
  private static final String INTERFACE = "kotlin.jvm.functions.Function";

  /** Wraps the first type argument where that is a receiver. */
  private static final JavaType RECEIVER = JavaType.of("kotlin.ExtensionFunctionType");

  public static boolean is(JavaType type) {
    return type.name().startsWith(INTERFACE) && !type.isArray();
  }

  /** Null unless the type is seen to be a function type or a functional interface. */
  public static @Nullable FunctionType of(JavaType type, Members members) {
    if (!is(type)) {
      Members.Descriptor method = type.isKnown() ? members.descriptor(type) : null;
      return method == null ? null : new FunctionType(null, method.parameters(), method.result());
    }
    List<JavaType> all = type.arguments();
    if (all.isEmpty()) {
      return null;
    }
    boolean extension = all.get(0).is(RECEIVER);
    return new FunctionType(
        extension ? all.get(0).argument(0) : null,
        all.subList(extension ? 1 : 0, all.size() - 1),
        all.get(all.size() - 1));
  }

  public static String interfaceFor(int arity) {
    return INTERFACE + arity;
  }

  /** The receiver, if there is one, and the parameters. */
  public List<JavaType> inputs() {
    List<JavaType> all = new ArrayList<>(parameters);
    if (receiver != null) {
      all.add(0, receiver);
    }
    return all;
  }

  public JavaType asType() {
    List<JavaType> arguments = inputs();
    String name = interfaceFor(arguments.size());
    if (receiver != null) {
      arguments.set(0, RECEIVER.with(List.of(receiver)));
    }
    arguments.add(result);
    return JavaType.of(name).with(arguments);
  }

  public FunctionType substitute(Map<String, JavaType> bindings) {
    return new FunctionType(
        receiver == null ? null : receiver.substitute(bindings),
        JavaType.substitute(parameters, bindings),
        result.substitute(bindings));
  }
}
