package dev.idemlint.gate;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.GateOptions;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** All modules of a build as one program. */
final class BuildProgram {
  private record ModuleRoot(Root root, ModuleFilter filter, boolean selected) {}

  private final Map<Path, ModuleRoot> roots = new LinkedHashMap<>();
  private final ScanRequest request;

  BuildProgram(GateRequest build) throws ConfigurationException, GateFailure {
    GateOptions options = build.options();
    File configFile = options.configFile();
    Configuration configuration =
        configFile == null
            ? Configuration.find(build.top().toPath())
            : Configuration.read(configFile.toPath());
    Boolean includeTests = options.includeTests();
    boolean tests = includeTests == null ? configuration.includeTests() : includeTests;
    for (BuildModule module : build.modules()) {
      add(module, module.roots());
      if (tests) {
        add(module, module.testRoots());
      }
    }
    ScanRequest all =
        ScanRequest.of(roots.values().stream().map(ModuleRoot::root).toList(), configuration)
            .withClassFolders(existing(build, BuildModule::classFolders))
            .withClassPath(existing(build, BuildModule::classPath))
            .withBuilt(build.built())
            .withTests(tests)
            .withFilter(this::accepts);
    File baseline = options.baseline();
    request = baseline == null ? all : all.withBaseline(baseline.toPath());
  }

  ScanRequest request() {
    return request;
  }

  /** Scans all modules, and keeps what concerns those that this run answers for. */
  ScanResult scanSelection() throws ConfigurationException {
    ScanResult result = Scanner.scan(request);
    return new ScanResult(
        result.files(),
        result.findings().stream().filter(this::passesThroughSelection).toList(),
        result.paymentWrites(),
        result.problems().stream()
            .map(it -> isLeftOut(it.path()) ? new Problem(it.path(), it.message(), false) : it)
            .toList(),
        result.suppressed(),
        result.unusedSuppressions().stream()
            .filter(unused -> !isLeftOut(unused.annotation().path()))
            .toList(),
        result.baselined(),
        result.staleEntries().stream().filter(stale -> !isLeftOut(stale.fault().path())).toList(),
        result.sources(),
        result.repository());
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

  private static List<Path> existing(GateRequest build, Function<BuildModule, List<File>> files) {
    List<File> all = new ArrayList<>();
    build.modules().forEach(module -> all.addAll(files.apply(module)));
    return all.stream().distinct().filter(File::exists).map(File::toPath).toList();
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
