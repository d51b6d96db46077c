package dev.idemlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.idemlint.gate.api.BuildTool;
import dev.idemlint.gate.api.GateOutcome;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.gate.api.ObjectFile;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.gradle.api.GradleException;
import org.gradle.process.ExecOperations;
import org.gradle.process.ExecResult;

/** Starts the gate in a JVM of its own, since the daemon's heap is small and shared. */
record GateLauncher(ExecOperations processes, File scratch) {
  private static final String JAVA_OPTIONS = "IDEMLINT_JAVA_OPTS";

  GateOutcome run(GateRequest request) throws IOException {
    File requestFile = new File(scratch, "request");
    File outcomeFile = new File(scratch, "outcome");
    ObjectFile.write(requestFile, request);
    Files.deleteIfExists(outcomeFile.toPath());

    List<Object> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    command.add("@" + unpack("jvm.options"));
    Pattern.compile("\\s+")
        .splitAsStream(System.getenv().getOrDefault(JAVA_OPTIONS, ""))
        .filter(option -> !option.isEmpty())
        .forEach(command::add);
    command.addAll(List.of("-jar", unpack("gate.jar"), requestFile, outcomeFile));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ExecResult result =
        processes.exec(
            process -> {
              process.commandLine(command);
              process.setStandardOutput(printed);
              process.setErrorOutput(printed);
              process.setIgnoreExitValue(true);
            });
    if (result.getExitValue() != 0 || !outcomeFile.exists()) {
      throw new GradleException(
          ("The code was not checked: idemlint's JVM ended with status %d. If it lacked memory, set"
                  + " %s=-Xmx4g; if the lines below show a bug, please report it. %s builds"
                  + " without a check.%n%s")
              .formatted(
                  result.getExitValue(),
                  JAVA_OPTIONS,
                  BuildTool.GRADLE.flag("skip"),
                  printed.toString(UTF_8)));
    }
    return ObjectFile.read(outcomeFile, GateOutcome.class);
  }

  private Path unpack(String resource) throws IOException {
    Path file = scratch.toPath().resolve(resource);
    try (InputStream content = GateLauncher.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(content, resource), file, REPLACE_EXISTING);
    }
    return file;
  }
}
