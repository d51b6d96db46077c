package dev.idemlint.scanner;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.ir.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project's sources and class files as one program. */
final class FrontEnds implements AutoCloseable {
  private final ScanRequest request;

  FrontEnds(ScanRequest request, ProjectFiles files, Catalogue catalogue) {
    this.request = request;
  }

  Program program() {
    return new CombinedProgram(List.of());
  }

  int files() {
    return 0;
  }

  List<Problem> problems() {
    return request.roots().stream()
        .map(root -> new Problem(root.path().toString(), "this build has no front end", true))
        .toList();
  }

  List<Suppression> suppressions() {
    return List.of();
  }

  Optional<String> text(String path) {
    return Optional.empty();
  }

  void replace(Path javaFile, @Nullable String text) {}

  @Override
  public void close() {}
}
