package dev.idemlint.scanner.compiled;

import dev.idemlint.classfile.store.UnreadFile;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts each of the engine's questions to the unread files too, to learn which of them matter. */
record WatchedProgram(Program program, Collection<UnreadFile> unread) implements Program {
  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    ClassDef found = program.find(name, from);
    if (found == null) {
      unread.forEach(file -> file.askedFor(name));
    }
    return found;
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    List<ClassDef> found = program.directSubtypes(type);
    unread.forEach(file -> file.askedForSubtypes(type.name()));
    return found;
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    unread.forEach(file -> file.askedFor(clues));
    return program.search(clues);
  }
}
