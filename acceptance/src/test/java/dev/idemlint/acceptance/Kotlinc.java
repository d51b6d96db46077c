package dev.idemlint.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The real Kotlin compiler, in a process of its own. */
public final class Kotlinc {
  private Kotlinc() {}

  /** Compiles the Kotlin under a folder, against the libraries and the Java beside it. */
  public static void compile(Path sources, Path classes, List<String> options)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>();
    arguments.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    arguments.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", "target/kotlinc/*"));
    arguments.add("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    arguments.addAll(options);
    arguments.addAll(List.of("-no-stdlib", "-nowarn", "-d", classes.toString()));
    arguments.add("-cp");
    arguments.add(
        Libraries.jars().stream().map(Path::toString).collect(joining(File.pathSeparator)));
    arguments.add(sources.toString());
    Process kotlinc = new ProcessBuilder(arguments).redirectErrorStream(true).start();
    try {
      String output = new String(kotlinc.getInputStream().readAllBytes(), UTF_8);
      assertThat(kotlinc.waitFor()).as(output).isZero();
    } finally {
      kotlinc.destroy();
    }
  }
}
