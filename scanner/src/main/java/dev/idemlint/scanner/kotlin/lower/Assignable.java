package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A variable, property or element, whose receiver and index have been evaluated. */
record Assignable(
    Supplier<Operand> reader,
    BiConsumer<Operand, Place> writer,
    boolean isMutable,
    Supplier<JavaType> inferred) {
  Assignable(
      Supplier<Operand> reader,
      BiConsumer<Operand, Place> writer,
      boolean isMutable,
      JavaType type) {
    this(reader, writer, isMutable, () -> type);
  }

  JavaType type() {
    return inferred.get();
  }

  static Assignable readOnly(Operand value) {
    return new Assignable(() -> value, (unused, place) -> {}, false, value.type());
  }

  Operand read() {
    return reader.get();
  }

  void write(Operand value, Place assignment) {
    writer.accept(value, assignment);
  }
}
