package dev.idemlint.hosts;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/**
 * A real build tool, set up to take idemlint from the repository that {@link FreshClone} has
 * filled.
 *
 * @param name what the manual calls it
 */
record Tool(String name, Path executable, List<String> options) {
  static final Path TARGET = Path.of("target").toAbsolutePath();
  static final Path REPOSITORY = TARGET.resolve("repository");

  /** The distribution that the POM has unpacked of a line such as {@code 3.9}. */
  static Tool maven(String line) throws IOException {
    FreshClone.installed();
    return mavenAlone(line);
  }

  /** The same, whether or not idemlint is installed. */
  static Tool mavenAlone(String line) throws IOException {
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
    return gradle(System.getenv("PATH"), "Gradle is not on the PATH");
  }

  /** The oldest Gradle that the plugin runs on. */
  static Tool oldestGradle() {
    return gradle(System.getenv("GRADLE8_HOME") + "/bin", "GRADLE8_HOME names no Gradle");
  }

  private static Tool gradle(String path, String whyAbsent) {
    for (String folder : path.split(File.pathSeparator, -1)) {
      Path gradle = Path.of(folder, "gradle");
      if (Files.isExecutable(gradle)) {
        FreshClone.installed();
        return new Tool(
            "gradle",
            gradle,
            List.of(
                "-Dorg.gradle.daemon.idletimeout=120000",
                "--console=plain",
                "--gradle-user-home=" + TARGET.resolve("gradle-home"),
                "-Dmaven.repo.local=" + REPOSITORY,
                "-Dorg.gradle.jvmargs=-Xmx1g -XX:ReservedCodeCacheSize=200m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                "-Pkotlin.compiler.execution.strategy=in-process"));
      }
    }
    String absent = whyAbsent + ", so its recipes were not tested.";
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      return fail(absent);
    }
    System.out.println(absent);
    return abort(absent);
  }

  /** A folder for the path, in which the tool's name runs it with its options. */
  Path bin() throws IOException {
    Path script = TARGET.resolve("bin/" + Integer.toHexString(hashCode())).resolve(name);
    Files.createDirectories(script.getParent());
    Files.writeString(
        script,
        "#!/bin/sh\nexec %s %s \"$@\"\n"
            .formatted(
                quoted(executable), options.stream().map(Tool::quoted).collect(joining(" "))));
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
    return script.getParent();
  }

  static String quoted(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }
}
