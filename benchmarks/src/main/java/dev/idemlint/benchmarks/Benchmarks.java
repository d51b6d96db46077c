package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times each interface beside its peers, and prints the figures as Markdown. */
@CommandLine.Command(
    name = "benchmarks/run",
    description = "Times idemlint beside ast-grep, PMD and NullAway.")
public final class Benchmarks implements Callable<Integer> {
  private enum Part {
    PROJECTS,
    JDK,
    SERVICE,
    PAYING,
    KOTLIN,
    MEMORY,
    COMPILER,
    GATE,
    INTERFACES,
    EDITOR
  }

  private static final List<String> DEFAULT_PROJECTS =
      List.of(
          "com.stripe:stripe-java:31.1.0",
          "com.adyen:adyen-java-api-library:42.0.0",
          "com.squareup:square:47.1.0.20260819",
          "org.springframework:spring-context:7.1.0");

  @Parameters(
      paramLabel = "FOLDER",
      description = "Repositories, or @FILE with one on each line. Default: four source jars.")
  private List<Path> folders = List.of();

  @Option(names = "--only", split = ",", description = "Some of ${COMPLETION-CANDIDATES}.")
  private List<Part> parts = List.of(Part.values());

  @Option(names = "--rounds", description = "How often a short command runs. Default: 3.")
  private int rounds = 3;

  @Option(names = "--edits", description = "How often the first project is edited. Default: 500.")
  private int edits = 500;

  @Option(names = "--quick", description = "Only the repositories, and without PMD.")
  private boolean quick;

  @Option(names = "--jdk", description = "A JDK with lib/src.zip. Default: $JAVA25_HOME, or this.")
  private Path jdk =
      Path.of(System.getenv().getOrDefault("JAVA25_HOME", System.getProperty("java.home")));

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new Benchmarks());
    command.setExecutionExceptionHandler(
        (failure, line, parsed) -> {
          System.err.println("error: " + failure);
          return 2;
        });
    System.exit(command.setCaseInsensitiveEnumValuesAllowed(true).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    Path root = Path.of(System.getProperty("idemlint.root", ".")).toAbsolutePath();
    BenchmarkInputs inputs = new BenchmarkInputs(Path.of(System.getProperty("idemlint.work")));
    Tools tools = new Tools(root, inputs);
    Stopwatch stopwatch = new Stopwatch(rounds, inputs.folder());
    Table table = new Table();
    CheckBenchmark check = new CheckBenchmark(tools, inputs, stopwatch, table);
    BuildBenchmark build = new BuildBenchmark(tools, inputs, stopwatch, table);
    // The launcher builds, and saves its shared classes, on first use.
    stopwatch.once(tools.idemlint("--version"));
    for (Part part : quick ? List.of(Part.PROJECTS) : parts) {
      System.err.println("Timing " + part.name().toLowerCase(Locale.ROOT) + "...");
      switch (part) {
        case PROJECTS ->
            new RepositoryBenchmark(tools, inputs, stopwatch, table).run(projects(inputs), !quick);
        case JDK -> check.jdk(inputs.unpack(jdk.resolve("lib/src.zip"), "jdk"));
        case SERVICE -> check.service();
        case PAYING -> check.paying();
        case KOTLIN -> check.kotlin();
        case MEMORY -> check.memory(projects(inputs));
        case COMPILER -> build.compiler();
        case GATE -> new GateBenchmark(tools, inputs, stopwatch, table).run();
        case INTERFACES -> check.interfaces();
        case EDITOR ->
            new EditBenchmark(tools, inputs, stopwatch, table).run(projects(inputs).get(0), edits);
      }
    }
    System.out.print(table);
    return 0;
  }

  private List<Path> projects(BenchmarkInputs inputs) throws IOException {
    List<Path> projects = new ArrayList<>();
    if (folders.isEmpty()) {
      for (String artifact : DEFAULT_PROJECTS) {
        projects.add(inputs.stage(inputs.sources(artifact)));
      }
    }
    for (Path folder : folders) {
      projects.add(inputs.stage(folder));
    }
    return projects;
  }
}
