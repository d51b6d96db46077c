package dev.idemlint.gradle;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.GateOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What decides a check beside the content of sources and jars: where the sources lie, each
 * project's options and YAML and properties files, and the configurations with their baselines.
 * Paths start at the root project, so that another checkout can take the result from the build
 * cache.
 */
record CheckSetting(Path top, List<BuildModule> modules, GateOptions options) {
  private static final Pattern SETTINGS_FILE = Pattern.compile("(?i)\\.(ya?ml|properties)$");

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
    for (Path file : frameworkSettings()) {
      lines.add(digest(file));
    }
    try {
      lines.addAll(configurations(sources));
    } catch (ConfigurationException mistake) {
      // The check itself will fail with this.
      lines.add(String.valueOf(mistake.getMessage()));
    }
    return lines;
  }

  /**
   * The files that can configure a retry. As file inputs, they would make Gradle fail a build that
   * has a task which writes to {@code src/main/resources}.
   */
  private NavigableSet<Path> frameworkSettings() throws IOException {
    Set<Path> folders = new HashSet<>();
    for (BuildModule module : modules) {
      for (File root : module.roots()) {
        Stream.iterate(root, Objects::nonNull, File::getParentFile)
            .filter(folder -> new File(folder, "src/main").isDirectory())
            .findFirst()
            .map(folder -> folder.toPath().resolve("src/main/resources"))
            .filter(Files::isDirectory)
            .ifPresent(folders::add);
      }
    }
    NavigableSet<Path> files = new TreeSet<>();
    for (Path folder : folders) {
      try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
        all.filter(file -> SETTINGS_FILE.matcher(file.toString()).find()).forEach(files::add);
      }
    }
    return files;
  }

  private List<String> configurations(Set<File> sources)
      throws IOException, ConfigurationException {
    Configurations configurations = options.configurations();
    NavigableSet<File> folders = new TreeSet<>();
    for (BuildModule module : modules) {
      folders.add(module.folder());
      folders.addAll(module.roots());
      folders.addAll(module.testRoots());
    }
    sources.stream()
        .filter(file -> file.getName().equals(Configuration.FILE_NAME))
        .forEach(file -> folders.add(file.getParentFile()));
    List<String> lines = new ArrayList<>();
    Map<Path, String> digests = new HashMap<>();
    for (File folder : folders) {
      Configuration configuration = configurations.of(folder.toPath());
      for (Path file : Arrays.asList(configuration.file(), configuration.baseline())) {
        if (file != null && !digests.containsKey(file)) {
          digests.put(file, digest(file));
        }
        lines.add(digests.getOrDefault(file, "none"));
      }
    }
    return lines;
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
