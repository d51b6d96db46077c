package dev.idemlint.core.engine;

import dev.idemlint.core.build.FrontEndLock;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program that several threads may ask. */
record SharedProgram(Program program) implements Program {
  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    return FrontEndLock.<@Nullable ClassDef>holding(() -> program.find(name, from));
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    return FrontEndLock.holding(() -> program.directSubtypes(type));
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    return FrontEndLock.holding(() -> program.search(clues));
  }
}
