package dev.idemlint.scanner.source.search;

import dev.idemlint.scanner.source.declare.ClassIndex;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The index of the Java files, which also knows their families of classes. */
public final class WordIndex extends FileIndex<SourceFile> {
  private final ClassIndex classes;
  private final Map<String, Set<String>> families = new HashMap<>();

  public WordIndex(ClassIndex classes) {
    super(classes::files);
    this.classes = classes;
  }

  static boolean mayInherit(SourceFile file) {
    return file.words().has("extends") || file.words().has("implements");
  }

  /** Whether a class in the file has that name among its supertypes' words. */
  static boolean inherits(SourceFile file, String name) {
    return !heirs(file, name).isEmpty();
  }

  private static List<TypeOutline> heirs(SourceFile file, String name) {
    List<TypeOutline> types = (mayInherit(file) ? file.outline() : Outline.EMPTY).allTypes();
    types.removeIf(type -> !type.buildsOn(name));
    return types;
  }

  ClassIndex classes() {
    return classes;
  }

  /** A simple name, with those of all classes that have it among their supertypes' words. */
  Set<String> family(String name) {
    Set<String> family = families.get(name);
    if (family == null) {
      family = new LinkedHashSet<>(List.of(name));
      List<String> pending = new ArrayList<>(family);
      while (!pending.isEmpty()) {
        String parent = pending.remove(pending.size() - 1);
        for (SourceFile file : with(parent, Words.Use.BUILT_ON)) {
          for (TypeOutline type : heirs(file, parent)) {
            if (family.add(type.name())) {
              pending.add(type.name());
            }
          }
        }
      }
      families.put(name, family);
    }
    return family;
  }

  @Override
  public void replace(@Nullable SourceFile before, @Nullable SourceFile after) {
    families.clear();
    super.replace(before, after);
  }
}
