package dev.idemlint.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.gate.api.Goal;
import dev.idemlint.scanner.AtomicFile;
import dev.idemlint.scanner.report.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The reports that a goal was asked to write. */
record ReportFiles(List<Format> formats, Path folder) {
  static ReportFiles of(Goal.Reports reports, List<Format> choices) throws GateFailure {
    try {
      return new ReportFiles(
          CommaLists.elements(reports.formats()).stream()
              .map(name -> Format.named(name, choices))
              .distinct()
              .toList(),
          reports.folder().toPath());
    } catch (IllegalArgumentException e) {
      throw GateFailure.notDone(String.valueOf(e.getMessage()));
    }
  }

  /** Writes each to a file whose name starts with {@code stem}. */
  void write(String stem, Function<Format, String> render, ResultLog log) throws IOException {
    for (Format format : formats) {
      Path file = folder.resolve(format.fileName().replace("idemlint", stem));
      AtomicFile.write(file, render.apply(format).getBytes(UTF_8));
      log.info("Wrote " + file);
    }
  }
}
