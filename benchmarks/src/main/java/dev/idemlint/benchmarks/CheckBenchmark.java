package dev.idemlint.benchmarks;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Times the command. */
final class CheckBenchmark {
  private static final int SERVICE_FILES = 50;
  private static final int PAYING_FILES = 300;
  private static final int GROWTH = 10;
  private static final int MEMORY_LINES = 2_500_000;

  private final Tools tools;
  private final BenchmarkInputs inputs;
  private final Stopwatch stopwatch;
  private final Table table;

  CheckBenchmark(Tools tools, BenchmarkInputs inputs, Stopwatch stopwatch, Table table) {
    this.tools = tools;
    this.inputs = inputs;
    this.stopwatch = stopwatch;
    this.table = table;
  }

  void jdk(Path sources) throws IOException {
    double[] times = stopwatch.race(verified(sources), tools.astGrep(sources));
    String work = "`check` on the JDK (" + BenchmarkInputs.size(List.of(sources)) + ")";
    table.addRace(work, times[0], "ast-grep", times[1], 8);
  }

  void service() throws IOException {
    Path service = Shop.write(inputs.fresh("service"), "orders", SERVICE_FILES, 5);
    double[] times = stopwatch.times(5).race(tools.idemlint("check", service), tools.emptyJvm());
    table.add(
        "`check` on a service of 50 files, 5 of which pay",
        Table.seconds(times[0]) + "; an empty JVM " + Math.round(times[1] * 1000) + " ms",
        Table.factor(times[0] / times[1]) + " an empty JVM",
        "at most 10x",
        times[0] <= 10 * times[1]);
  }

  void paying() throws IOException {
    Path small = paying(PAYING_FILES);
    Path large = paying(GROWTH * PAYING_FILES);
    double[] times = stopwatch.race(verified(small), verified(large), tools.pmd(large));
    String work = "`check` on " + Table.count(GROWTH * PAYING_FILES) + " files that all pay";
    table.addRace(work, times[1], "PMD", times[2], 2);
    table.add(
        "The same, against a tenth of them",
        Table.seconds(times[1]) + "; " + Table.seconds(times[0]),
        Table.factor(times[1] / times[0]) + " the time",
        "at most 11x",
        times[1] <= 11 * times[0]);
  }

  void kotlin() throws IOException {
    int paying = 100;
    Path java = Shop.write(inputs.fresh("java"), "orders", 1000, paying);
    Path kotlin = Shop.writeKotlin(inputs.fresh("kotlin"), "orders", 1000, paying);
    requireFaults(java, paying);
    requireFaults(kotlin, paying);
    double[] times = stopwatch.race(tools.idemlint("check", kotlin), tools.idemlint("check", java));
    table.add(
        "`check` on 1,000 Kotlin files, 100 of which pay",
        Table.seconds(times[0]) + "; the same in Java " + Table.seconds(times[1]),
        Table.factor(times[0] / times[1]) + " the time",
        "at most 1.5x",
        times[0] <= 1.5 * times[1]);
  }

  void memory(List<Path> projects) throws IOException {
    stopwatch.once(tools.checkAll(projects));
    String expected = stopwatch.output();
    ProcessCommand capped = tools.checkAll(projects).withVariable("IDEMLINT_JAVA_OPTS", "-Xmx512m");
    double time = stopwatch.once(capped);
    boolean same = !expected.isEmpty() && stopwatch.output().equals(expected);
    table.add(
        "Those projects as one program ("
            + Table.count(BenchmarkInputs.lines(projects))
            + " lines)",
        Table.seconds(time) + " with `-Xmx512m`",
        same ? "the same report" : "did not fit",
        "2.5 million lines",
        same && BenchmarkInputs.lines(projects) >= MEMORY_LINES);
  }

  void interfaces() throws IOException {
    Path shop = paying(PAYING_FILES);
    Path classes = inputs.fresh("classes");
    String libraries = inputs.classPath(Shop.LIBRARIES.toArray(String[]::new));
    Object[] files = BenchmarkInputs.javaFiles(shop).toArray();
    stopwatch.once(Tools.jdk("javac", "-g", "-cp", libraries, "-d", classes).with(files));
    Map<String, ProcessCommand> commands = new LinkedHashMap<>();
    commands.put("`check` on 300 files that all pay", tools.idemlint("check", shop));
    commands.put("Their class files", tools.idemlint("check", classes));
    commands.put("`audit`", tools.idemlint("audit", shop));
    for (String format :
        List.of("json", "sarif", "gitlab", "github", "checkstyle", "html", "markdown")) {
      commands.put("`--format " + format + "`", tools.idemlint("check", "--format", format, shop));
    }
    double[] times = stopwatch.race(commands.values().toArray(ProcessCommand[]::new));
    int i = 0;
    for (String work : commands.keySet()) {
      addInterface(work, times[i++], times[0]);
    }
    addInterface("`--fix`", stopwatch.once(tools.idemlint("check", "--fix", shop)), times[0]);
  }

  private void addInterface(String work, double time, double check) {
    table.add(
        work,
        Table.seconds(time),
        Table.factor(time / check) + " `check`",
        "at most 1.10x",
        time <= 1.1 * check);
  }

  private Path paying(int files) throws IOException {
    Path shop = Shop.write(inputs.fresh("paying-" + files), "orders", files, files);
    requireFaults(shop, files);
    return shop;
  }

  private void requireFaults(Path shop, int payingFiles) throws IOException {
    int found = report(shop).getAsJsonArray("findings").size();
    if (found != payingFiles / Shop.FAULT_EVERY) {
      throw new IOException("idemlint made " + found + " findings in " + shop);
    }
  }

  /** The command, once it is seen to read every file. That run also warms the disk cache. */
  ProcessCommand verified(Path project) throws IOException {
    int read = report(project).get("files").getAsInt();
    if (read != BenchmarkInputs.javaFiles(project).size()) {
      throw new IOException("idemlint read only " + read + " files of " + project);
    }
    return tools.checkAll(List.of(project));
  }

  private JsonObject report(Path project) throws IOException {
    stopwatch.once(tools.checkAll(List.of(project)));
    return JsonParser.parseString(stopwatch.output()).getAsJsonObject();
  }
}
