package dev.idemlint.gradle;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.GateOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What decides a check beside the content of sources and jars: where the sources lie, each
 * project's options, and the configurations with their baselines. Paths start at the root project,
 * so that another checkout can take the result from the build cache.
 */
record CheckSetting(Path top, List<BuildModule> modules, GateOptions options) {
  List<String> lines(Set<File> sources) throws IOException {
    List<String> lines = new ArrayList<>();
    for (BuildModule module : modules) {
      lines.add(
          String.join(
              " ",
              relative(module.folder()),
              module.encoding(),
              module.options().toString(),
              module.roots().stream().map(this::relative).toList().toString(),
              module.testRoots().stream().map(this::relative).toList().toString()));
    }
    // Gradle takes a file that moves from one root to another for unchanged.
    sources.stream().map(this::relative).sorted().forEach(lines::add);
    File baseline = options.baseline();
    if (baseline != null) {
      lines.add("baseline " + digest(baseline.toPath()));
    }
    lines.add("one configuration for all: " + (options.configFile() != null));
    for (Path file : configurations(sources)) {
      lines.add(digest(file));
      lines.add(baselineOf(file));
    }
    return lines;
  }

  private SortedSet<Path> configurations(Set<File> sources) {
    SortedSet<Path> files = new TreeSet<>();
    File named = options.configFile();
    if (named != null) {
      files.add(named.toPath());
      return files;
    }
    modules.stream()
        .flatMap(it -> Stream.of(List.of(it.folder()), it.roots(), it.testRoots()))
        .flatMap(List::stream)
        .map(folder -> Configuration.locate(folder.toPath()))
        .filter(Objects::nonNull)
        .forEach(files::add);
    sources.stream()
        .filter(file -> file.getName().equals(Configuration.FILE_NAME))
        .forEach(file -> files.add(file.toPath()));
    return files;
  }

  private String baselineOf(Path configuration) throws IOException {
    try {
      Path baseline = Configuration.read(configuration).baseline();
      return baseline == null ? "" : digest(baseline);
    } catch (ConfigurationException mistake) {
      // The check itself will fail with this.
      return String.valueOf(mistake.getMessage());
    }
  }

  private String digest(Path file) throws IOException {
    return relative(file.toFile())
        + (Files.isRegularFile(file) ? " " + UUID.nameUUIDFromBytes(Files.readAllBytes(file)) : "");
  }

  private String relative(File file) {
    Path path = file.toPath();
    return (Objects.equals(path.getRoot(), top.getRoot()) ? top.relativize(path) : path).toString();
  }
}
