package dev.idemlint.scanner.compiled;

import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.classfile.store.UnreadFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs Kotlin sources with the class files that a build made of them, and finds the rest. */
final class KotlinBuild {
  private static final String MISSING =
      "has no class files, which --built and --classes ask for. Build first, or leave those options"
          + " out to read the source.";

  private final Map<ClassEntry, SourceOnDisk> sourceByClass = new HashMap<>();
  private final Set<ClassEntry> current = new HashSet<>();
  private final List<UnreadFile> unread = new ArrayList<>();

  KotlinBuild(List<SourceOnDisk> sources, Collection<ClassRoot> roots) {
    Map<String, List<SourceOnDisk>> byKey = new HashMap<>();
    for (SourceOnDisk source : sources) {
      byKey.computeIfAbsent(source.key(), unused -> new ArrayList<>(1)).add(source);
    }
    Map<Path, Map<ClassRoot, List<ClassEntry>>> builds = new HashMap<>();
    for (ClassRoot root : sources.isEmpty() ? List.<ClassRoot>of() : roots) {
      for (ClassEntry type : root.entries()) {
        List<SourceOnDisk> namesakes = byKey.get(SourceOnDisk.keyOf(type));
        if (namesakes != null && type.enclosing().isEmpty()) {
          SourceOnDisk source = nearest(namesakes, type);
          sourceByClass.put(type, source);
          builds
              .computeIfAbsent(source.path(), unused -> new LinkedHashMap<>())
              .computeIfAbsent(root, unused -> new ArrayList<>())
              .add(type);
        }
      }
    }
    for (SourceOnDisk source : sources) {
      choose(source, builds.getOrDefault(source.path(), Map.of()).values());
    }
  }

  /** Two modules may both have the file. */
  private static SourceOnDisk nearest(List<SourceOnDisk> namesakes, ClassEntry type) {
    return namesakes.stream()
        .max(Comparator.comparingInt(source -> shared(source.path().toString(), type.location())))
        .orElseThrow();
  }

  private static int shared(String one, String other) {
    int length = 0;
    while (length < Math.min(one.length(), other.length())
        && one.charAt(length) == other.charAt(length)) {
      length++;
    }
    return length;
  }

  /** Takes the first build that has all of its classes. */
  private void choose(SourceOnDisk source, Collection<List<ClassEntry>> builds) {
    for (List<ClassEntry> build : builds) {
      if (source.isCoveredBy(build)) {
        current.addAll(build);
        return;
      }
    }
    if (!source.outline().isEmpty()) {
      unread.add(source.unread(MISSING));
    }
  }

  /** The source of a top-level class, if it is one of those that are checked. */
  @Nullable SourceOnDisk sourceOf(ClassEntry type) {
    return sourceByClass.get(type);
  }

  boolean isCurrent(ClassEntry type) {
    return current.contains(type);
  }

  /** The sources whose class files are missing. */
  List<UnreadFile> unread() {
    return unread;
  }
}
