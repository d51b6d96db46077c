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
  static final String STALE =
      "has changed since it was compiled. Build first (mvn compile, or gradle classes); if the"
          + " build finds nothing to do, pass --built.";
  private static final String MISSING =
      "has no class files, and Kotlin is read from them. Build first (mvn compile, or gradle"
          + " classes), or name the class folder with --classes.";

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

  /** Takes the first build that is up to date. Older classes beside it are leftovers. */
  private void choose(SourceOnDisk source, Collection<List<ClassEntry>> builds) {
    boolean stale = false;
    for (List<ClassEntry> build : builds) {
      List<ClassEntry> fresh = build.stream().filter(source::isOlderThan).toList();
      if (source.isCoveredBy(fresh)) {
        current.addAll(fresh);
        return;
      }
      stale |= fresh.size() < build.size();
    }
    if (!source.outline().isEmpty()) {
      unread.add(source.unread(stale ? STALE : MISSING));
    }
  }

  /** The source of a top-level class, if it is one of those that are checked. */
  @Nullable SourceOnDisk sourceOf(ClassEntry type) {
    return sourceByClass.get(type);
  }

  boolean isCurrent(ClassEntry type) {
    return current.contains(type);
  }

  /** The sources whose class files are missing or out of date. */
  List<UnreadFile> unread() {
    return unread;
  }
}
