package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.ir.Modifier;
import dev.idemlint.scanner.kotlin.declare.FunctionType;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;

/** Scores how well a value suits a parameter. Below zero it cannot; at zero it is not seen to. */
final class Fit {
  static final int NONE_AT_ALL = -1;
  static final int POSSIBLE = 0;
  private static final int LIKELY = 2;
  private static final int ANY = 4;

  private Fit() {}

  static int ofReceiver(JavaType wanted, JavaType given, Members members) {
    if (wanted.is(JavaType.OBJECT)) {
      return ANY;
    } else if (!KotlinTypes.isTelling(given)) {
      return POSSIBLE;
    }
    int fit =
        wanted.unboxed().is(given.unboxed())
            ? members.fit(wanted, wanted)
            : members.fit(wanted.boxed(), given.boxed());
    if (fit == POSSIBLE
        && members.declaration(wanted.name()) instanceof KotlinClass stub
        && stub.is(Modifier.FINAL)) {
      return NONE_AT_ALL;
    }
    if (fit > POSSIBLE && wanted.arguments().size() == 1 && !wanted.isArray()) {
      // Extensions of one name differ by what a collection holds.
      JavaType seen = members.as(given, wanted.name());
      JavaType element = wanted.argument(0);
      if (seen != null
          && KotlinTypes.isTelling(element)
          && ofReceiver(element, seen.argument(0), members) < 0) {
        return NONE_AT_ALL;
      }
    }
    return Math.max(fit, NONE_AT_ALL);
  }

  static int of(JavaType wanted, Argument argument, Members members) {
    FunctionValue function = argument.function();
    Operand value = argument.value();
    if (function != null) {
      FunctionType shape = FunctionType.of(wanted, members);
      if (shape != null) {
        return function.takes(shape.parameters().size()) ? ANY + LIKELY : NONE_AT_ALL;
      }
      boolean mayBeFunction =
          !KotlinTypes.isTelling(wanted)
              || (!wanted.isPrimitive()
                  && !wanted.isArray()
                  && members.declaration(wanted.name()) == null);
      return mayBeFunction ? LIKELY : NONE_AT_ALL;
    }
    JavaType given = argument.type();
    if (!wanted.isKnown()
        || (wanted.width() >= 0 && given.is(JavaType.INT) && !wanted.unboxed().is(given))) {
      return LIKELY;
    } else if (!KotlinTypes.isTelling(given)) {
      return members.fit(wanted, JavaType.UNKNOWN);
    } else if (FunctionType.is(given)) {
      return FunctionType.of(wanted, members) != null
          ? ANY + LIKELY
          : wanted.holdsConstants() ? NONE_AT_ALL : POSSIBLE;
    }
    int fit = ofReceiver(wanted, given, members);
    return fit < 0 && value != null && value.narrowed().isKnown()
        ? ofReceiver(wanted, value.narrowed(), members)
        : fit;
  }
}
