package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Folders that are analysed as one program, and the latest result for them. */
final class Project {
  private final List<Path> roots;
  private final Set<Path> savedFiles = new HashSet<>();
  private WatchedInputs inputs;
  private Map<Path, String> editorTexts = Map.of();
  private boolean filesCameOrWent;
  private @Nullable Scanner scanner;
  private @Nullable ScanResult result;
  private @Nullable ConfigurationException mistake;

  Project(List<Path> roots) {
    this.roots = roots;
    this.inputs = WatchedInputs.none(roots);
  }

  List<Path> roots() {
    return roots;
  }

  /** An editor that watches no files tells of a new one only by opening or saving it. */
  void opened(Path file) {
    if (!inputs.have(file) && Files.exists(file) && !file.endsWith(Configuration.FILE_NAME)) {
      changedOnDisk(file);
    }
  }

  void changedOnDisk(Path path) {
    if (!inputs.dependOn(path) && (mistake == null || !path.equals(Path.of(mistake.path())))) {
      return;
    }
    if (!OpenDocument.isSource(path.toString())) {
      close();
    } else if (!inputs.have(path) || !Files.exists(path)) {
      filesCameOrWent = true;
    } else if (!editorTexts.containsKey(path)) {
      savedFiles.add(path);
    }
  }

  /** Brings the result up to date with the disk and with the editor's texts. */
  void analyze(Map<Path, String> texts) {
    try {
      if (scanner == null && mistake == null) {
        open();
      }
      if (scanner != null) {
        update(scanner, texts);
      }
    } catch (ConfigurationException e) {
      // Going on with the defaults would show what the project has excluded or accepted.
      close();
      mistake = e;
    }
  }

  /** Lets go of all that was read. The next analysis starts from the disk. */
  void close() {
    if (scanner != null) {
      scanner.close();
    }
    scanner = null;
    result = null;
    mistake = null;
    editorTexts = Map.of();
  }

  List<Reported> findings() {
    return result == null ? List.of() : result.findings();
  }

  List<PaymentWrite> paymentWrites() {
    return result == null ? List.of() : result.paymentWrites();
  }

  /** The code that could hide a finding and was not analysed. */
  List<Problem> problems() {
    // A folder with no code is no mistake in an editor.
    return result == null || result.files() == 0
        ? List.of()
        : result.problems().stream()
            .filter(Problem::matters)
            .filter(problem -> !isJustDeleted(Path.of(problem.path())))
            .toList();
  }

  /** Why there is no result, if the configuration or the baseline cannot be used. */
  Optional<String> failure() {
    return Optional.ofNullable(mistake).map(e -> "Nothing is checked. " + e.getMessage());
  }

  Sources sources() {
    return result == null ? new Sources(path -> Optional.empty()) : result.sources();
  }

  /** An analysis can miss a file before the editor's word of its deletion has come. */
  private boolean isJustDeleted(Path file) {
    return inputs.have(file) && Files.notExists(file);
  }

  private void update(Scanner running, Map<Path, String> texts) throws ConfigurationException {
    if (filesCameOrWent) {
      running.walkAgain();
      inputs = WatchedInputs.of(roots, inputs.configurations(), running.files());
    }
    Map<Path, String> ours = new HashMap<>(texts);
    ours.keySet().removeIf(file -> !inputs.have(file));
    Set<Path> changed = new HashSet<>(editorTexts.keySet());
    changed.addAll(ours.keySet());
    changed.removeIf(file -> Objects.equals(editorTexts.get(file), ours.get(file)));
    changed.addAll(savedFiles);
    for (Path file : changed) {
      running.replace(file, ours.get(file));
    }
    if (result == null || filesCameOrWent || !changed.isEmpty()) {
      result = running.scan();
    }
    editorTexts = ours;
    savedFiles.clear();
    filesCameOrWent = false;
  }

  private void open() throws ConfigurationException {
    savedFiles.clear();
    filesCameOrWent = false;
    Configurations configurations = Configurations.nearest();
    scanner =
        Scanner.open(ScanRequest.of(roots.stream().map(Root::named).toList(), configurations));
    inputs = WatchedInputs.of(roots, configurations, scanner.files());
  }
}
