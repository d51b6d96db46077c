package dev.idemlint.core.program;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses among the methods of one name. */
final class Overloads {
  private final Hierarchy hierarchy;
  private final Map<ClassDef, Map<String, Map<List<String>, Optional<MethodDef>>>> chosen =
      new HashMap<>();

  Overloads(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  @Nullable MethodDef best(ClassDef type, String name, List<String> argumentTypes) {
    Map<List<String>, Optional<MethodDef>> byArguments =
        chosen
            .computeIfAbsent(type, unused -> new HashMap<>())
            .computeIfAbsent(name, unused -> new HashMap<>());
    Optional<MethodDef> known = byArguments.get(argumentTypes);
    if (known == null) {
      known = Optional.ofNullable(bestOverload(type, name, argumentTypes));
      byArguments.put(argumentTypes, known);
    }
    return known.orElse(null);
  }

  private @Nullable MethodDef bestOverload(ClassDef type, String name, List<String> argumentTypes) {
    MethodDef best = null;
    int bestFit = Integer.MIN_VALUE;
    for (ClassDef ancestor :
        MethodDef.isInitialiser(name) ? List.of(type) : hierarchy.ancestors(type)) {
      for (MethodDef method : hierarchy.declared(ancestor, name)) {
        int fit = fit(method, argumentTypes, type);
        // A bridge has its target's parameters when only the result type differs.
        boolean replacesBridge =
            fit == bestFit
                && best != null
                && best.is(Modifier.FORWARDER)
                && best.owner().equals(ancestor);
        if (fit > bestFit || replacesBridge) {
          best = method;
          bestFit = fit;
        }
      }
    }
    return best;
  }

  private int fit(MethodDef method, List<String> arguments, ClassDef from) {
    List<Parameter> parameters = method.parameters();
    boolean spread = method.is(Modifier.VARARGS) && arguments.size() >= parameters.size() - 1;
    if (arguments.size() != parameters.size() && !spread) {
      return Integer.MIN_VALUE;
    }
    int fit = spread ? -1 : 0;
    for (int i = 0; i < arguments.size(); i++) {
      String wanted = parameters.get(Math.min(i, parameters.size() - 1)).type();
      String given = arguments.get(i);
      if (spread && i >= parameters.size() - 1 && !Types.isArray(given)) {
        wanted = wanted.replace("[]", "");
      }
      fit += fit(wanted, given, from);
    }
    return fit;
  }

  private int fit(String wanted, String given, ClassDef from) {
    if (Types.simpleName(wanted).equals(Types.simpleName(given))) {
      return wanted.equals(given) ? 10 : 8;
    }
    if (given.equals(Types.UNKNOWN)) {
      // Most often a lambda or a library's result, which a string or a number is not.
      return isPrimitive(wanted) ? 0 : 2;
    }
    if (wanted.equals(Types.OBJECT)) {
      return 2;
    }
    if (isNumber(wanted) && isNumber(given)) {
      return 4;
    }
    if (hierarchy.names(given, from).contains(wanted)) {
      return 6;
    }
    boolean closed =
        isPrimitive(wanted)
            || isPrimitive(given)
            || wanted.equals(Types.STRING)
            || hierarchy.find(wanted, from) != null;
    return closed ? -20 : -2;
  }

  private static boolean isPrimitive(String type) {
    return type.indexOf('.') < 0 && Character.isLowerCase(type.charAt(0));
  }

  private static boolean isNumber(String type) {
    return switch (Types.simpleName(type).toLowerCase(Locale.ROOT)) {
      case "int", "integer", "long", "short", "byte", "double", "float" -> true;
      default -> false;
    };
  }
}
