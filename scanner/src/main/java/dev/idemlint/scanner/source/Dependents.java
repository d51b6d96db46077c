package dev.idemlint.scanner.source;

import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which files were resolved against declarations that an edit has changed. */
final class Dependents {
  private Dependents() {}

  /** If so, nothing depends on the difference. */
  static boolean declareAlike(SourceFile before, SourceFile after) {
    return surface(before).equals(surface(after));
  }

  /** Either version is null where the file is added or removed. */
  static List<SourceFile> of(
      @Nullable SourceFile before, @Nullable SourceFile after, Collection<SourceFile> files) {

    Set<String> names = new HashSet<>();
    addNames(before, names);
    addNames(after, names);
    List<SourceFile> others = new ArrayList<>();
    for (SourceFile file : files) {
      if (file.isEntered() && !file.equals(before) && !file.equals(after)) {
        others.add(file);
      }
    }
    // A file reaches a type that it never names only through a file that does name it.
    Set<SourceFile> dependents = new LinkedHashSet<>();
    for (int known = -1; known < dependents.size(); ) {
      known = dependents.size();
      for (SourceFile file : others) {
        if (file.words().hasAny(names) && dependents.add(file)) {
          addNames(file, names);
        }
      }
    }
    return List.copyOf(dependents);
  }

  private static void addNames(@Nullable SourceFile file, Set<String> names) {
    for (String name : file == null ? Set.<String>of() : file.topLevelNames()) {
      names.add(name.substring(name.lastIndexOf('.') + 1));
    }
  }

  /** All of a file that another can depend on. */
  private static List<Object> surface(SourceFile file) {
    List<Object> parts = new ArrayList<>(file.topLevelNames());
    parts.add(file.outline().imports());
    addSurface(file.outline().types(), parts);
    return parts;
  }

  private static void addSurface(List<TypeOutline> types, List<Object> parts) {
    parts.add(types.size());
    for (TypeOutline type : types) {
      parts.add(type.header().signature());
      for (Member member : type.members()) {
        // An annotation can make public code of a private method, as Lombok's `@Builder` does.
        if (member.kind() != Member.Kind.METHOD
            || !member.says("private")
            || member.isAnnotated()) {
          parts.add(member.isField() ? member.text() : member.signature());
        }
      }
      addSurface(type.types(), parts);
    }
  }
}
