package dev.idemlint.samples.findings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs {@code ./idemlint check} from the repository's root, as a user does. */
public final class Idemlint {
  private static final Path WORKING_DIRECTORY = Path.of("").toAbsolutePath();

  public static final Path REPOSITORY =
      Stream.iterate(WORKING_DIRECTORY, Objects::nonNull, Path::getParent)
          .filter(folder -> Files.exists(folder.resolve("rules.md")))
          .findFirst()
          .orElseThrow(() -> new IllegalStateException("Run this inside the idemlint repository"));

  private record Report(List<Finding> findings) {}

  private Idemlint() {}

  /** Checks the module whose tests are running, and summarises the findings in one package. */
  public static List<String> findingsInPackageOf(Class<?> sample)
      throws IOException, InterruptedException {
    String folder = sample.getPackageName().replace('.', '/');
    return findings(List.of(WORKING_DIRECTORY)).stream()
        .filter(finding -> finding.file().resolveSibling("").endsWith(folder))
        .map(Finding::summary)
        .toList();
  }

  public static List<Finding> findings(List<Path> paths) throws IOException, InterruptedException {
    return new Gson().fromJson(check("json", paths), Report.class).findings();
  }

  /** The report as it is printed for people. */
  public static String report(Path path) throws IOException, InterruptedException {
    return check("text", List.of(path));
  }

  private static String check(String format, List<Path> paths)
      throws IOException, InterruptedException {
    String launcher = File.separatorChar == '\\' ? "idemlint.cmd" : "idemlint";
    List<String> command = new ArrayList<>();
    command.addAll(List.of(REPOSITORY.resolve(launcher).toString(), "check", "--format", format));
    paths.forEach(path -> command.add(path.toString()));

    Path errors = Files.createTempFile("idemlint", ".log");
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(REPOSITORY.toFile())
              .redirectError(errors.toFile())
              .start();
      String report = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() > 1 || report.isEmpty()) {
        throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(errors));
      }
      return report;
    } finally {
      Files.delete(errors);
    }
  }
}
