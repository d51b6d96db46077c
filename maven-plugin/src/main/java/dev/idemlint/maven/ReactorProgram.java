package dev.idemlint.maven;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;

/**
 * All modules as one program. Java is read from its sources wherever they are at hand, also in a
 * module outside the run: its class files may be stale, and have lost their suppressions.
 */
final class ReactorProgram {
  private record Module(MavenProject project, ModuleFilter filter) {}

  private final List<Root> roots = new ArrayList<>();
  private final List<Path> classFolders = new ArrayList<>();
  private final List<Path> otherLanguages = new ArrayList<>();
  private final List<MavenProject> unbuilt = new ArrayList<>();
  private final Map<Path, Module> moduleByRoot = new LinkedHashMap<>();
  private final boolean includeTests;

  ReactorProgram(Reactor reactor, MojoExecution execution, boolean includeTests)
      throws MojoExecutionException, IOException {
    this.includeTests = includeTests;
    for (MavenProject project : reactor.all()) {
      Module module = new Module(project, ModuleFilter.of(project, reactor.session(), execution));
      ModuleLayout layout = new ModuleLayout(project, includeTests);
      Charset encoding = layout.encoding();
      boolean outside = !reactor.session().getProjects().contains(project);
      boolean hasSources = layout.hasSources();
      List<Path> paths = outside && !hasSources ? layout.classFolders() : layout.sourceRoots();
      for (Path path : paths) {
        if (moduleByRoot.putIfAbsent(path, module) == null) {
          roots.add(Root.ofModule(path, encoding));
        }
      }
      classFolders.addAll(layout.classFolders());
      if (outside && !layout.isCompiled()) {
        unbuilt.add(project);
      } else if (!outside && !hasSources) {
        otherLanguages.addAll(layout.classFolders());
      }
    }
  }

  /** The modules outside the run that have no class files, though they may have been installed. */
  List<MavenProject> unbuilt() {
    return unbuilt;
  }

  ScanRequest request(Configuration configuration, List<Path> libraries) {
    List<Path> classPath = new ArrayList<>(otherLanguages);
    classPath.addAll(libraries);
    return ScanRequest.of(roots, configuration)
        .withClassFolders(classFolders)
        .withClassPath(classPath)
        .withTests(includeTests)
        .withFilter(this::accepts);
  }

  /** The result without what concerns only other modules than these. */
  ScanResult narrow(ScanResult result, List<MavenProject> projects) {
    Predicate<String> ours =
        path ->
            moduleByRoot.entrySet().stream()
                .filter(entry -> path.startsWith(entry.getKey() + File.separator))
                .anyMatch(entry -> projects.contains(entry.getValue().project()));
    Predicate<String> foreign =
        path ->
            !ours.test(path)
                && moduleByRoot.keySet().stream()
                    .anyMatch(root -> path.startsWith(root + File.separator));
    Predicate<Reported> passesThrough =
        reported ->
            !foreign.test(reported.finding().place().path())
                || reported.finding().trace().stream()
                    .anyMatch(step -> ours.test(step.place().path()));
    return new ScanResult(
        result.files(),
        result.findings().stream().filter(passesThrough).toList(),
        result.paymentWrites(),
        result.problems().stream()
            .map(it -> foreign.test(it.path()) ? new Problem(it.path(), it.message(), false) : it)
            .toList(),
        result.suppressed(),
        result.unusedSuppressions().stream()
            .filter(unused -> !foreign.test(unused.annotation().path()))
            .toList(),
        result.baselined(),
        result.staleEntries().stream()
            .filter(stale -> !foreign.test(stale.fault().path()))
            .toList(),
        result.sources(),
        result.repository());
  }

  private boolean accepts(Path file) {
    return moduleByRoot.entrySet().stream()
        .filter(entry -> file.startsWith(entry.getKey()))
        .max(Comparator.comparingInt(entry -> entry.getKey().getNameCount()))
        .map(entry -> entry.getValue().filter().accepts(entry.getKey(), file))
        .orElse(true);
  }
}
