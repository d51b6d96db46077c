package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times whole processes by the wall clock, in seconds. */
final class Stopwatch {
  /** A command that takes longer varies too little to be worth repeating. */
  private static final double LONG_SECONDS = 15;

  private final int rounds;
  private final Path folder;

  Stopwatch(int rounds, Path folder) {
    this.rounds = rounds;
    this.folder = folder;
  }

  Stopwatch times(int factor) {
    return new Stopwatch(rounds * factor, folder);
  }

  double once(ProcessCommand command) throws IOException {
    long start = System.nanoTime();
    command.run(folder, folder.resolve("output.txt"), folder.resolve("errors.txt"));
    return (System.nanoTime() - start) / 1e9;
  }

  /** What the last command printed. */
  String output() throws IOException {
    return Files.readString(folder.resolve("output.txt"));
  }

  /** The median of each. They take turns, so that a change of load falls on all alike. */
  double[] race(ProcessCommand... commands) throws IOException {
    List<List<Double>> times = new ArrayList<>();
    for (ProcessCommand command : commands) {
      times.add(new ArrayList<>(List.of(once(command))));
    }
    for (int round = 1; round < rounds; round++) {
      for (int i = 0; i < commands.length; i++) {
        if (times.get(i).get(0) < LONG_SECONDS) {
          times.get(i).add(once(commands[i]));
        }
      }
    }
    return times.stream()
        .mapToDouble(all -> all.stream().sorted().toList().get((all.size() - 1) / 2))
        .toArray();
  }
}
