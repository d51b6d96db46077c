package dev.idemlint.scanner.compiled;

import dev.idemlint.classfile.store.ClassEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a class's source where nobody named it: in the module that built the class. */
final class NearbySources {
  private final Map<Path, Optional<Path>> folderByRoot = new HashMap<>();
  private final Map<Path, Map<String, List<Path>>> filesByName = new HashMap<>();
  private final Map<Path, Optional<SourceOnDisk>> read = new HashMap<>();

  /** Whether the class's module is known, so that a source which is not found is gone. */
  boolean knowsModuleOf(ClassEntry type) {
    return folderOf(type).isPresent();
  }

  @Nullable SourceOnDisk of(ClassEntry type) {
    List<Path> namesakes =
        folderOf(type)
            .map(folder -> filesByName.computeIfAbsent(folder, NearbySources::list))
            .map(files -> files.get(String.valueOf(type.sourceFile())))
            .orElse(List.of());
    for (Path path : namesakes) {
      SourceOnDisk source = read.computeIfAbsent(path, this::read).orElse(null);
      if (source != null && source.key().equals(SourceOnDisk.keyOf(type))) {
        return source;
      }
    }
    return null;
  }

  private Optional<Path> folderOf(ClassEntry type) {
    Path root = type.root().path();
    return root == null
        ? Optional.empty()
        : folderByRoot.computeIfAbsent(
            root, unused -> Optional.ofNullable(BuildLayout.sourcesOf(root)));
  }

  private static Map<String, List<Path>> list(Path folder) {
    Map<String, List<Path>> byName = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted().toList()) {
        byName
            .computeIfAbsent(String.valueOf(file.getFileName()), unused -> new ArrayList<>(1))
            .add(file);
      }
    } catch (IOException | UncheckedIOException e) {
      // The class is still checked, and its findings point into the class folder.
      return Map.of();
    }
    return byName;
  }

  private Optional<SourceOnDisk> read(Path path) {
    try {
      return Files.isRegularFile(path) ? Optional.of(SourceOnDisk.read(path)) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
