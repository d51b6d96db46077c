package dev.idemlint.hosts;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A real build tool, set up to take idemlint from the repository that this build has staged.
 *
 * @param name what the manual calls it
 */
record Tool(String name, Path executable, List<String> options) {
  static final Path TARGET = Path.of("target").toAbsolutePath();
  static final Path REPOSITORY = TARGET.resolve("repository");

  /** The distribution that the POM has unpacked of a line such as {@code 3.9}. */
  static Tool maven(String line) throws IOException {
    try (Stream<Path> homes = Files.list(TARGET.resolve("tools"))) {
      Path home =
          homes
              .filter(path -> path.getFileName().toString().startsWith("apache-maven-" + line))
              .findFirst()
              .orElseThrow();
      return new Tool(
          "mvn",
          home.resolve("bin/mvn"),
          List.of(
              "--batch-mode",
              "--no-transfer-progress",
              "--global-settings=" + Project.TEMPLATES.resolve("settings.xml"),
              "-Dmaven.repo.local=" + REPOSITORY));
    }
  }

  static Tool maven() throws IOException {
    return maven("3.9");
  }

  /** The Gradle on the path. Without one the test is skipped, except in CI. */
  static Tool gradle() {
    for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
      Path gradle = Path.of(folder, "gradle");
      if (Files.isExecutable(gradle)) {
        return new Tool(
            "gradle",
            gradle,
            List.of(
                "-Dorg.gradle.daemon.idletimeout=120000",
                "--console=plain",
                "--gradle-user-home=" + TARGET.resolve("gradle-home"),
                "-Dmaven.repo.local=" + REPOSITORY,
                "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                "-Pkotlin.compiler.execution.strategy=in-process"));
      }
    }
    String absent = "Gradle is not on the PATH, so its recipes were not tested.";
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      return fail(absent);
    }
    System.out.println(absent);
    return abort(absent);
  }
}
