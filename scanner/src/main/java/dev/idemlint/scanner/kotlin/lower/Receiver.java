package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * What a member can be selected from: the value before a dot, or an implicit {@code this}.
 *
 * @param label its name after {@code this@}
 * @param value writes the code that gets it, which is needed only if a member is found
 */
record Receiver(Kind kind, String label, JavaType type, JavaType narrowed, IntSupplier value)
    implements Env.Entry {

  /** How it came into sight. */
  enum Kind {
    WRITTEN,
    SUPER,
    /** A class's name, which has static members only. */
    TYPE,
    /** An instance of an enclosing class, or the receiver of an extension or a lambda. */
    THIS,
    /** Has members in sight, but is never {@code this}: a companion, a local function's class. */
    AMBIENT
  }

  static Receiver written(Operand operand) {
    return new Receiver(Kind.WRITTEN, "", operand.type(), operand.narrowed(), operand::variable);
  }

  static Receiver ofType(JavaType type) {
    return new Receiver(Kind.TYPE, "", type, JavaType.UNKNOWN, () -> NONE);
  }

  static Receiver implicit(Kind kind, String label, JavaType type, IntSupplier value) {
    return new Receiver(kind, label, type, JavaType.UNKNOWN, value);
  }

  Operand operand() {
    return new Operand(value.getAsInt(), type, narrowed);
  }

  Receiver as(JavaType other) {
    return new Receiver(kind, label, other, JavaType.UNKNOWN, value);
  }

  /** Itself, and then as each other type that it may have. */
  List<Receiver> views() {
    List<Receiver> all = new ArrayList<>(List.of(this));
    for (JavaType other : List.of(narrowed, KotlinTypes.guess(type))) {
      if (other.isKnown()) {
        all.add(KotlinTypes.isTelling(type) ? all.size() : 0, as(other));
      }
    }
    return all;
  }
}
