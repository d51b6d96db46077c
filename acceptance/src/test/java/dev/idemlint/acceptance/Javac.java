package dev.idemlint.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JDK's compiler, run as its own process with the libraries, Lombok and the checker at hand. */
public record Javac(Path home, List<String> options) {
  /** What the compiler printed, and its exit status. */
  record Outcome(int status, String output) {}

  public static Javac current() {
    return new Javac(Path.of(System.getProperty("java.home")), List.of());
  }

  /** Skips the test where there is no JDK 25, but never in CI. */
  static Javac java25() {
    String home = System.getenv("JAVA25_HOME");
    assumeTrue(home != null || "true".equals(System.getenv("CI")), "JAVA25_HOME is not set");
    return new Javac(Path.of(home), List.of("--enable-preview", "-source", "25"));
  }

  Outcome compile(List<Path> sources, Path classes, List<String> extra)
      throws IOException, InterruptedException {
    List<Path> jars = Libraries.jars();
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-g", "-encoding", "UTF-8", "-Xmaxerrs", "99999"));
    arguments.addAll(List.of("-Xmaxwarns", "99999", "-d", classes.toString()));
    arguments.addAll(List.of("-cp", join(jars), "-processorpath", processorPath(jars)));
    arguments.addAll(extra);
    sources.forEach(source -> arguments.add(source.toString()));
    Path file = Files.createTempFile(classes.getParent(), "javac", ".arguments");
    Files.write(file, arguments.stream().map(a -> '"' + a.replace("\\", "\\\\") + '"').toList());

    List<String> command = new ArrayList<>(List.of(home.resolve("bin/javac").toString()));
    // Error Prone needs the same openings here as in the project's own build.
    Files.readAllLines(Path.of("../.mvn/jvm.config")).forEach(flag -> command.add("-J" + flag));
    command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "@" + file));
    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      String output = new String(javac.getInputStream().readAllBytes(), UTF_8);
      return new Outcome(javac.waitFor(), output);
    } finally {
      javac.destroy();
    }
  }

  private static String processorPath(List<Path> jars) {
    List<Path> lombok =
        jars.stream().filter(jar -> jar.getFileName().toString().startsWith("lombok")).toList();
    return join(lombok) + File.pathSeparator + System.getProperty("java.class.path");
  }

  private static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }
}
