package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.ir.Body;
import dev.idemlint.scanner.source.resolve.JavaType;

/** Reads code. Declarations need it too, since Kotlin infers their types. */
public interface Bodies {
  /** A function's code, with the type of what it returns. */
  record Lowered(Body body, JavaType result) {}

  Lowered lower(KotlinFunction function);

  /** The type of a property's initialiser, or of its delegate. */
  JavaType infer(KotlinProperty property);
}
