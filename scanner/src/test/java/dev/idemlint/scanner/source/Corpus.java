package dev.idemlint.scanner.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The project's own Java files, as real code to test on. */
final class Corpus {
  private Corpus() {}

  /** The text of each file by its path. Build output is left out. */
  static Map<String, String> read(Path root) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        if (!root.relativize(file).toString().contains("target")) {
          texts.put(file.toString(), new String(Files.readAllBytes(file), UTF_8));
        }
      }
    }
    return texts;
  }
}
