package dev.idemlint.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times what idemlint adds to a compilation. */
final class BuildBenchmark {
  private static final String VERSION = "0.1.0";
  private static final String REAL_PROJECT = "com.mercadopago:sdk-java:3.2.1";
  private static final String PLAIN_PROJECT = "org.apache.commons:commons-lang3:3.18.0";
  private static final String LOMBOK = "org.projectlombok:lombok:1.18.48";
  private static final String ERROR_PRONE = "com.google.errorprone:error_prone_core:2.42.0";
  private static final String NULLAWAY = "com.uber.nullaway:nullaway:0.14.4";

  private final Tools tools;
  private final BenchmarkInputs inputs;
  private final Stopwatch stopwatch;
  private final Table table;

  BuildBenchmark(Tools tools, BenchmarkInputs inputs, Stopwatch stopwatch, Table table) {
    this.tools = tools;
    this.inputs = inputs;
    this.stopwatch = stopwatch;
    this.table = table;
  }

  void compiler() throws IOException {
    compile(
        "a real library that does not pay",
        inputs.sources(PLAIN_PROJECT),
        inputs.classPath(LOMBOK),
        0.5);
    Path real = inputs.sources(REAL_PROJECT);
    compile("a real payment library", real, inputs.classPath(REAL_PROJECT, LOMBOK), 0.5);
    Path paying = Shop.write(inputs.fresh("compiled"), "orders", 250, 250);
    compile(
        "files that all pay", paying, inputs.classPath(Shop.LIBRARIES.toArray(String[]::new)), 1);
  }

  /** Error Prone's own checks are off: they would add the same to all, and drown the difference. */
  private void compile(String work, Path sources, String classPath, double share)
      throws IOException {
    Path checker = tools.root().resolve("checker/target/idemlint-checker-" + VERSION + ".jar");
    String errorProne = inputs.classPath(ERROR_PRONE, LOMBOK);
    double[] times =
        stopwatch
            .times(2)
            .race(
                javac(sources, classPath, errorProne, ""),
                javac(
                    sources,
                    classPath,
                    errorProne + File.pathSeparator + checker,
                    "-Xep:idemlint:WARN"),
                javac(
                    sources,
                    classPath,
                    inputs.classPath(ERROR_PRONE, LOMBOK, NULLAWAY),
                    "-Xep:NullAway:WARN -XepOpt:NullAway:AnnotatedPackages=com.mercadopago,org.apache.commons,shop"));
    double ours = times[1] - times[0];
    double theirs = times[2] - times[0];
    table.add(
        "Error Prone on " + work + " (" + BenchmarkInputs.size(List.of(sources)) + ")",
        "adds %s to %s; NullAway adds %s"
            .formatted(Table.seconds(ours), Table.seconds(times[0]), Table.seconds(theirs)),
        Table.factor(ours / theirs) + " NullAway's",
        "at most " + Table.factor(share),
        ours <= share * theirs);
  }

  private ProcessCommand javac(Path sources, String classPath, String processors, String options)
      throws IOException {
    ProcessCommand javac = Tools.jdk("javac");
    for (String flag : Files.readAllLines(tools.root().resolve(".mvn/jvm.config"))) {
      javac = javac.with("-J" + flag);
    }
    return javac
        .with("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "-encoding", "UTF-8")
        .with("-processorpath", processors, "-cp", classPath, "-d", inputs.fresh("classes"))
        .with("-Xplugin:ErrorProne -XepDisableAllChecks " + options)
        .with(BenchmarkInputs.javaFiles(sources).toArray());
  }
}
