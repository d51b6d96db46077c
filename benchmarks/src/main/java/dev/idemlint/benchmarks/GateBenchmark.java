package dev.idemlint.benchmarks;

import dev.idemlint.scanner.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times what the Maven and Gradle gates add to a build of many modules, beside the command. */
record GateBenchmark(Tools tools, BenchmarkInputs inputs, Stopwatch stopwatch, Table table) {
  private static final int MODULES = 20;

  private static final String SETTINGS =
      """
      pluginManagement { repositories { mavenLocal() } }
      include %s
      """;

  private static final String SCRIPT =
      """
      plugins { id 'dev.idemlint' version '%s' }
      idemlint { failOnViolation = false }
      subprojects {
          apply plugin: 'java'
          repositories { mavenCentral() }
          dependencies { implementation %s }
      }
      """;

  void run() throws IOException {
    Path build = writeBuild();
    // A repository of its own keeps this checkout's artifacts out of the user's.
    String repository = "-Dmaven.repo.local=" + inputs.folder().resolve("repository");
    ProcessCommand maven = ProcessCommand.of("mvn", "-B", repository);
    stopwatch.once(
        maven
            .with("-f", tools.root().resolve("pom.xml"), "-Dquick", "-Dmaven.test.skip")
            .with("-pl", "maven-plugin,gradle-plugin/marker", "-am", "install"));

    ProcessCommand validate = maven.with("-f", build.resolve("pom.xml"), "validate");
    String goal = "dev.idemlint:idemlint-maven-plugin:" + Release.current() + ":check";
    race("Maven", build, validate, validate.with("-Didemlint.failOnViolation=false", goal));

    ProcessCommand gradle =
        ProcessCommand.of(
                "gradle", repository, "--gradle-user-home", inputs.folder().resolve("gradle"))
            .with("--project-dir", build, "--configuration-cache", "--console=plain");
    try {
      race("Gradle", build, gradle.with("help"), gradle.with("idemlintCheck", "--rerun"));
    } finally {
      stopwatch.once(gradle.with("--stop"));
    }
  }

  private Path writeBuild() throws IOException {
    Path build = inputs.fresh("reactor");
    String libraries = Poms.dependencies(Shop.LIBRARIES.toArray(String[]::new));
    List<String> names = new ArrayList<>();
    for (int i = 0; i < MODULES; i++) {
      String name = "m" + i;
      names.add(name);
      Path module = Shop.write(build.resolve(name), name, 50, 5);
      Files.writeString(module.resolve("pom.xml"), Poms.of(name, "jar", libraries));
    }
    String modules =
        "<modules><module>" + String.join("</module><module>", names) + "</module></modules>";
    Files.writeString(build.resolve("pom.xml"), Poms.of("reactor", "pom", modules));
    Files.writeString(build.resolve("settings.gradle"), SETTINGS.formatted(quoted(names)));
    Files.writeString(
        build.resolve("build.gradle"), SCRIPT.formatted(Release.current(), quoted(Shop.LIBRARIES)));
    return build;
  }

  private void race(String tool, Path build, ProcessCommand idle, ProcessCommand gate)
      throws IOException {
    stopwatch.once(idle);
    stopwatch.once(gate);
    if (!stopwatch.output().contains(MODULES + " errors")) {
      throw new IOException("the " + tool + " gate did not find the one fault of each module");
    }
    double[] times = stopwatch.race(idle, gate, tools.idemlint("check", build));
    double extra = times[1] - times[0] - times[2];
    table.add(
        "The " + tool + " gate on 20 modules (1,000 files)",
        "adds %s to %s; the command %s"
            .formatted(
                Table.seconds(times[1] - times[0]),
                Table.seconds(times[0]),
                Table.seconds(times[2])),
        Table.seconds(extra) + " more",
        "at most 1 s",
        extra <= 1);
  }

  private static String quoted(List<String> words) {
    return "'" + String.join("', '", words) + "'";
  }
}
