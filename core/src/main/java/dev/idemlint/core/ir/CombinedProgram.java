package dev.idemlint.core.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several front ends as one program. Where two have a class, the earlier one's counts. */
public final class CombinedProgram implements Program {
  private final List<Program> parts;

  public CombinedProgram(List<Program> parts) {
    this.parts = List.copyOf(parts);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    for (Program part : parts) {
      ClassDef found = part.find(name, from);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    List<ClassDef> all = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      for (ClassDef subtype : parts.get(i).directSubtypes(type)) {
        if (!isShadowed(subtype, i)) {
          all.add(subtype);
        }
      }
    }
    return all;
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    List<MethodDef> all = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      for (MethodDef method : parts.get(i).search(clues)) {
        if (!isShadowed(method.owner(), i)) {
          all.add(method);
        }
      }
    }
    return all;
  }

  private boolean isShadowed(ClassDef type, int part) {
    for (Program earlier : parts.subList(0, part)) {
      if (earlier.find(type.name(), type) != null) {
        return true;
      }
    }
    return false;
  }
}
