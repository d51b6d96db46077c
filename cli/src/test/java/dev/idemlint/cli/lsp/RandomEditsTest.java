package dev.idemlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.Scanner;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Any run of edits ends with the findings of a fresh scan of the same text. */
class RandomEditsTest {
  private static final int RUNS = Integer.getInteger("idemlint.runs", 8);
  private static final int CHECKS = 25;

  @TempDir Path top;
  private final Map<String, Path> files = new HashMap<>();
  private Random random;
  private Path project;
  private Editor editor;

  @Test
  void theEditorShowsWhatAFreshScanFinds() throws Exception {
    Set<List<String>> outcomes = new HashSet<>();
    for (int seed = 0; seed < RUNS; seed++) {
      start(seed);
      for (int check = 0; check < CHECKS; check++) {
        for (int burst = random.nextInt(3); burst >= 0; burst--) {
          act(ShopVariants.NAMES.get(random.nextInt(ShopVariants.NAMES.size())));
        }
        List<String> shown = shown();
        assertThat(shown)
            .as("seed %d, check %d", seed, check)
            .containsExactlyInAnyOrderElementsOf(scannedAfresh());
        outcomes.add(shown);
      }
      assertThat(editor.messages).isEmpty();
      editor.quit();
    }
    assertThat(outcomes.size()).as("distinct outcomes").isGreaterThan(RUNS * 2);
  }

  private void start(int seed) throws Exception {
    random = new Random(seed);
    project = Files.createDirectory(top.resolve("run" + seed));
    for (String name : ShopVariants.NAMES) {
      files.put(name, project.resolve(name + ".java"));
      Files.writeString(files.get(name), ShopVariants.text(name, random));
    }
    editor = new Editor(project);
  }

  private void act(String name) throws Exception {
    Path file = files.get(name);
    String text = ShopVariants.text(name, random);
    boolean open = editor.buffers().containsKey(file);
    switch (Files.exists(file) ? random.nextInt(12) : 0) {
      case 0 -> editor.writeOnDisk(file, text);
      case 1 -> {
        editor.close(file);
        editor.deleteOnDisk(file);
      }
      case 2 -> {
        editor.close(file);
        files.put(name, project.resolve(name + random.nextInt(1_000_000) + ".java"));
        editor.renameOnDisk(file, files.get(name));
      }
      case 3 -> editor.close(file);
      case 4, 5 -> {
        if (open) {
          editor.save(file);
        }
      }
      case 6, 7 -> {
        editor.type(file, text.substring(0, random.nextInt(text.length())));
        editor.diagnostics();
        editor.type(file, text);
      }
      default -> editor.type(file, text);
    }
  }

  private List<String> shown() throws Exception {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<Path, List<Diagnostic>> entry : editor.diagnostics().entrySet()) {
      for (Diagnostic found : entry.getValue()) {
        List<String> trace =
            found.getRelatedInformation().stream()
                .map(
                    step ->
                        line(
                            Path.of(URI.create(step.getLocation().getUri())),
                            step.getLocation().getRange(),
                            step.getMessage()))
                .toList();
        lines.add(line(entry.getKey(), found.getRange(), found.getMessage().getLeft()) + trace);
      }
    }
    return lines;
  }

  private List<String> scannedAfresh() throws Exception {
    Path copy = Files.createTempDirectory(top, "copy");
    for (Path file : files.values()) {
      if (Files.exists(file)) {
        String text = editor.buffers().getOrDefault(file, Files.readString(file));
        Files.writeString(copy.resolve(file.getFileName()), text);
      }
    }
    List<String> lines = new ArrayList<>();
    ScanRequest request = ScanRequest.of(List.of(Root.named(copy)), Configuration.DEFAULTS);
    for (var reported : Scanner.scan(request).findings()) {
      Finding found = reported.finding();
      List<String> trace =
          found.trace().stream().map(step -> line(step.place(), step.message())).toList();
      lines.add(line(found.place(), found.message() + "\n" + found.remedy()) + trace);
    }
    return lines;
  }

  private static String line(Place place, String message) {
    return line(Path.of(place.path()), Diagnostics.range(place), message);
  }

  private static String line(Path file, Range range, String message) {
    return "%s:%d:%d %s"
        .formatted(
            file.getFileName(),
            range.getStart().getLine(),
            range.getStart().getCharacter(),
            message);
  }
}
