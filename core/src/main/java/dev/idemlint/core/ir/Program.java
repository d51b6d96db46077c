package dev.idemlint.core.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code under analysis, which a front end reads only as far as the engine asks. The engine asks
 * a program on one thread at a time, but its classes and methods on many at once.
 */
public interface Program {
  /**
   * The class of that binary name, or null if it is not part of the program. A local class is found
   * once the body that creates it has been lowered.
   *
   * @param from the class that uses the name, which decides between modules that both declare it
   */
  @Nullable ClassDef find(String name, @Nullable ClassDef from);

  /** The classes and interfaces that name {@code type} as a direct supertype, in a fixed order. */
  List<ClassDef> directSubtypes(ClassDef type);

  /**
   * At least the methods that fit one of the clues, in a fixed order. What stands in a lambda or a
   * local class counts for the outermost method around it, and only such methods are returned.
   */
  List<MethodDef> search(List<Clue> clues);
}
