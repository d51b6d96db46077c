package dev.idemlint.core.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method, constructor, static initialiser or lambda body. A front end hands out one instance for
 * each, and lowers the body on first use.
 */
public interface MethodDef {
  String CONSTRUCTOR = "<init>";
  String STATIC_INITIALISER = "<clinit>";

  ClassDef owner();

  String name();

  /** Where the name is written. */
  Place place();

  /** A lambda body is {@code STATIC}: what it captures, {@code this} too, leads its parameters. */
  Set<Modifier> modifiers();

  List<Annotation> annotations();

  List<Parameter> parameters();

  String returnType();

  /** The code, or null if there is none or it could not be read. */
  @Nullable Body body();

  /** False only if its code surely has no member of that name, so that it need not be lowered. */
  default boolean mayUse(String member) {
    return true;
  }

  /** The body's instructions, block after block. */
  default List<Instruction> instructions() {
    List<Instruction> code = new ArrayList<>();
    Body body = body();
    for (Block block : body == null ? List.<Block>of() : body.blocks()) {
      code.addAll(block.instructions());
    }
    return code;
  }

  /** Whether it is the name of a constructor or of a static initialiser. */
  static boolean isInitialiser(String name) {
    return name.equals(CONSTRUCTOR) || name.equals(STATIC_INITIALISER);
  }

  default boolean is(Modifier modifier) {
    return modifiers().contains(modifier);
  }
}
