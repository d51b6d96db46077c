package dev.idemlint.gate;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.Reported;
import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.GateOptions;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.Since;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** All modules of a build as one program. */
final class BuildProgram {
  private record ModuleRoot(Root root, ModuleFilter filter, boolean selected) {}

  private final Map<Path, ModuleRoot> roots = new LinkedHashMap<>();
  private final ScanRequest request;
  private final String since;

  BuildProgram(GateRequest build) throws ConfigurationException, GateFailure {
    GateOptions options = build.options();
    Configurations configurations = options.configurations();
    for (BuildModule module : build.modules()) {
      add(module, module.roots());
      if (configurations.of(module.folder().toPath()).includeTests()) {
        add(module, module.testRoots());
      }
    }
    since = Objects.requireNonNullElse(options.since(), "").strip();
    request =
        ScanRequest.of(roots.values().stream().map(ModuleRoot::root).toList(), configurations)
            .withClassPath(classPath(build))
            .withFilter(this::accepts);
  }

  ScanRequest request() {
    return request;
  }

  /** Scans all modules, and keeps what concerns those that this run answers for. */
  ScanResult check() throws ConfigurationException {
    return selection(
        since.isEmpty() ? Scanner.scan(request) : Since.check(request, since, stage -> {}));
  }

  ScanResult audit() throws ConfigurationException {
    return since.isEmpty() ? check() : selection(Since.audit(request, since, stage -> {}));
  }

  /** The baselines that the modules' configurations name. */
  SortedSet<Path> baselines() throws ConfigurationException {
    SortedSet<Path> files = new TreeSet<>();
    for (Path root : roots.keySet()) {
      Path file = request.configurations().of(root).baseline();
      if (file != null) {
        files.add(file);
      }
    }
    return files;
  }

  /** The request in which only the files that have that baseline get findings. */
  ScanRequest requestFor(Path baseline) {
    return request.withFilter(
        file ->
            accepts(file)
                && baseline.equals(request.configurations().known(file.toString()).baseline()));
  }

  private ScanResult selection(ScanResult result) {
    return result.narrowed(this::passesThroughSelection, this::isLeftOut);
  }

  private void add(BuildModule module, List<File> folders) throws GateFailure {
    for (File folder : folders) {
      Root root = Root.ofModule(folder.toPath(), encoding(module));
      if (Files.exists(root.path())) {
        roots.putIfAbsent(
            root.path(), new ModuleRoot(root, ModuleFilter.of(module), module.selected()));
      }
    }
  }

  private static Charset encoding(BuildModule module) throws GateFailure {
    try {
      return Charset.forName(module.encoding());
    } catch (IllegalArgumentException e) {
      throw GateFailure.notDone(
          "%s: '%s' is not a source encoding that Java knows"
              .formatted(module.folder(), module.encoding()));
    }
  }

  private static List<Path> classPath(GateRequest build) {
    return build.modules().stream()
        .flatMap(module -> module.classPath().stream())
        .distinct()
        .filter(File::exists)
        .map(File::toPath)
        .toList();
  }

  private boolean accepts(Path file) {
    return rootOf(file.toString())
        .map(root -> root.filter().accepts(root.root().path(), file))
        .orElse(true);
  }

  private boolean passesThroughSelection(Reported reported) {
    return !isLeftOut(reported.finding().place().path())
        || reported.finding().trace().stream()
            .anyMatch(step -> rootOf(step.place().path()).filter(ModuleRoot::selected).isPresent());
  }

  private boolean isLeftOut(String path) {
    return rootOf(path).filter(root -> !root.selected()).isPresent();
  }

  /** The innermost root that holds a file. A place in a jar has none. */
  private Optional<ModuleRoot> rootOf(String path) {
    return roots.values().stream()
        .filter(root -> path.startsWith(root.root().path() + File.separator))
        .max(Comparator.comparingInt(root -> root.root().path().getNameCount()));
  }
}
