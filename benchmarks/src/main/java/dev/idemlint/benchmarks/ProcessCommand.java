package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A process to start.
 *
 * @param statuses the exit statuses that show it did its work
 */
record ProcessCommand(List<String> words, Set<Integer> statuses, Map<String, String> environment) {
  static ProcessCommand of(Object... words) {
    return new ProcessCommand(List.of(), Set.of(0), Map.of()).with(words);
  }

  ProcessCommand with(Object... more) {
    List<String> all = new ArrayList<>(words);
    Arrays.stream(more).map(Object::toString).forEach(all::add);
    return new ProcessCommand(all, statuses, environment);
  }

  ProcessCommand accepting(Integer... accepted) {
    return new ProcessCommand(words, Set.of(accepted), environment);
  }

  ProcessCommand withVariable(String name, String value) {
    return new ProcessCommand(words, statuses, Map.of(name, value));
  }

  /** Runs it to its end, with its standard output in one file and its errors in another. */
  void run(Path folder, Path output, Path errors) throws IOException {
    ProcessBuilder process = new ProcessBuilder(words).directory(folder.toFile());
    process.environment().putAll(environment);
    process.redirectOutput(output.toFile()).redirectError(errors.toFile());
    int status = process.start().onExit().join().exitValue();
    if (!statuses.contains(status)) {
      throw new IOException(
          words.get(0) + " ended with status " + status + "; see " + output + " and " + errors);
    }
  }
}
