package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Races {@code check} against its peers on each of some repositories. */
record RepositoryBenchmark(Tools tools, BenchmarkInputs inputs, Stopwatch stopwatch, Table table) {
  /** How many starts of an empty JVM a repository may take beyond ast-grep's time. */
  private static final int STARTS_ALLOWED = 25;

  /** The kinds of fault that the peers' rules must find, or their times would mean nothing. */
  private static final String CONTROL =
      """
      class Control {
        @Retry
        void direct() {
          options.setIdempotencyKey(UUID.randomUUID().toString());
        }

        void throughAVariable() {
          while (true) {
            String key = "pay-" + System.nanoTime();
            request.header("Idempotency-Key", key.strip());
          }
        }

        void sound() {
          String key = UUID.randomUUID().toString();
          while (true) {
            options.setIdempotencyKey(key);
          }
        }
      }
      """;

  private static final int CONTROL_FAULTS = 2;

  /** Seconds. PMD's are not a number if it did not run. */
  private record Lap(String name, int files, double check, double astGrep, double pmd) {
    double ratio() {
      return astGrep / check;
    }

    double startsBeyond(double start) {
      return (check - astGrep) / start;
    }
  }

  void run(List<Path> projects, boolean withPmd) throws IOException {
    Path control = inputs.fresh("control");
    Files.writeString(control.resolve("Control.java"), CONTROL);
    requireFindings(tools.astGrep(control));
    if (withPmd) {
      requireFindings(tools.pmd(control));
    }
    double start = stopwatch.times(5).race(tools.emptyJvm())[0];
    List<Lap> laps = new ArrayList<>();
    for (Path project : projects) {
      Lap lap = race(project, withPmd);
      laps.add(lap);
      addRow(lap, Table.count(Math.round(lap.startsBeyond(start))));
    }
    Lap sum =
        new Lap(
            "**Sum**",
            laps.stream().mapToInt(Lap::files).sum(),
            sum(laps, Lap::check),
            sum(laps, Lap::astGrep),
            sum(laps, Lap::pmd));
    addRow(sum, "");

    String work =
        "`check` on %d repositories (%s)".formatted(laps.size(), BenchmarkInputs.size(projects));
    table.addRace(work, sum.check(), "ast-grep", sum.astGrep(), 2);
    if (withPmd) {
      table.addRace("The same", sum.check(), "PMD", sum.pmd(), 15);
    }
    addWorst(laps, start);
  }

  private Lap race(Path project, boolean withPmd) throws IOException {
    List<ProcessCommand> commands = new ArrayList<>();
    commands.add(new CheckBenchmark(tools, inputs, stopwatch, table).verified(project));
    commands.add(tools.astGrep(project));
    if (withPmd) {
      commands.add(tools.pmd(project));
    }
    double[] times = stopwatch.race(commands.toArray(ProcessCommand[]::new));
    return new Lap(
        String.valueOf(project.getFileName()),
        BenchmarkInputs.javaFiles(project).size(),
        times[0],
        times[1],
        withPmd ? times[2] : Double.NaN);
  }

  private void addRow(Lap lap, String startsBeyond) {
    boolean withPmd = !Double.isNaN(lap.pmd());
    table.addRepository(
        lap.name(),
        Table.count(lap.files()),
        Table.seconds(lap.check()),
        Table.seconds(lap.astGrep()),
        Table.factor(lap.ratio()),
        startsBeyond,
        withPmd ? Table.seconds(lap.pmd()) : "",
        withPmd ? Table.factor(lap.pmd() / lap.check()) : "");
  }

  private void addWorst(List<Lap> laps, double start) {
    Lap slowest = laps.stream().min(Comparator.comparingDouble(Lap::ratio)).orElseThrow();
    table.add(
        "The worst ratio: " + slowest.name(),
        Table.seconds(slowest.check()) + "; ast-grep " + Table.seconds(slowest.astGrep()),
        Table.factor(slowest.ratio()) + " as fast",
        "");
    Lap latest =
        laps.stream().max(Comparator.comparingDouble(it -> it.startsBeyond(start))).orElseThrow();
    table.add(
        "The furthest behind ast-grep: " + latest.name(),
        "%s; ast-grep %s; an empty JVM %d ms"
            .formatted(
                Table.seconds(latest.check()),
                Table.seconds(latest.astGrep()),
                Math.round(start * 1000)),
        Math.round(latest.startsBeyond(start)) + " starts of a JVM more",
        "at most " + STARTS_ALLOWED,
        latest.startsBeyond(start) <= STARTS_ALLOWED);
  }

  /** Both peers print one line for each finding. */
  private void requireFindings(ProcessCommand peer) throws IOException {
    stopwatch.once(peer);
    long found = stopwatch.output().lines().count();
    if (found != CONTROL_FAULTS) {
      throw new IOException(
          "a peer's rule made %d findings where %d are due: %s"
              .formatted(found, CONTROL_FAULTS, stopwatch.output()));
    }
  }

  private static double sum(List<Lap> laps, ToDoubleFunction<Lap> time) {
    return laps.stream().mapToDouble(time).sum();
  }
}
