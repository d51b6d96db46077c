package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.source.declare.ClassIndex;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A program in which nothing is passed over for its words. */
final class UnprunedProgram implements Program {
  private final Program program;
  private final List<ClassDef> classes = new ArrayList<>();
  private final List<MethodDef> methods = new ArrayList<>();
  private final ClassIndex index;

  UnprunedProgram(Program program, ClassIndex index) {
    this.program = program;
    this.index = index;
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    return program.find(name, from);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    lowerAll();
    return classes.stream().filter(other -> other.supertypes().contains(type.name())).toList();
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    lowerAll();
    return List.copyOf(methods);
  }

  private void lowerAll() {
    if (!classes.isEmpty()) {
      return;
    }
    for (SourceFile file : index.files()) {
      for (SourceClass type : file.allClasses()) {
        lower(type);
        type.body().generatedClasses().forEach(this::lower);
      }
      classes.addAll(new TreeMap<>(file.localClasses()).values());
    }
  }

  private void lower(SourceClass type) {
    classes.add(type);
    for (MethodDef method : type.methods()) {
      methods.add(method);
      method.body();
    }
  }
}
