package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Tells the editor what differs from what it was told before. */
final class Publisher {
  private final Supplier<LanguageClient> client;
  private final Set<String> warnings = new HashSet<>();
  private Map<Path, PublishDiagnosticsParams> published = Map.of();

  Publisher(Supplier<LanguageClient> client) {
    this.client = client;
  }

  void publish(Workspace workspace) {
    Map<Path, PublishDiagnosticsParams> current = new TreeMap<>();
    collect(workspace)
        .forEach(
            (file, diagnostics) ->
                current.put(
                    file,
                    new PublishDiagnosticsParams(
                        workspace.uri(file),
                        diagnostics,
                        workspace.document(file).map(OpenDocument::version).orElse(null))));
    published.forEach(
        (file, earlier) -> {
          PublishDiagnosticsParams now = current.get(file);
          if (!earlier.getDiagnostics().isEmpty()
              && (now == null || !now.getUri().equals(earlier.getUri()))) {
            client
                .get()
                .publishDiagnostics(new PublishDiagnosticsParams(earlier.getUri(), List.of()));
          }
        });
    current.forEach(
        (file, now) -> {
          if (!now.equals(published.get(file))) {
            client.get().publishDiagnostics(now);
          }
        });
    published = current;
  }

  /** Shows a message once, however many edits meet its cause again. */
  void warn(String message) {
    if (warnings.add(message)) {
      client
          .get()
          .showMessage(new MessageParams(MessageType.Warning, Server.NAME + ": " + message));
    }
  }

  /** Every open file has an entry, so that each of its versions gets an answer. */
  private Map<Path, List<Diagnostic>> collect(Workspace workspace) {
    Map<Path, List<Diagnostic>> byFile = new HashMap<>();
    workspace.documents().keySet().forEach(file -> byFile.put(file, new ArrayList<>()));
    for (Project project : workspace.projects()) {
      Diagnostics diagnostics = new Diagnostics(workspace, project.sources());
      for (Reported reported : project.findings()) {
        Path file = Path.of(reported.finding().place().path());
        if (workspace.belongsTo(file, project)) {
          byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(diagnostics.of(reported));
        }
      }
      for (Problem problem : project.problems()) {
        Path file = Path.of(problem.path());
        if (!Files.isRegularFile(file)) {
          warn(file + ": " + problem.message());
        } else if (workspace.belongsTo(file, project)) {
          byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(Diagnostics.of(problem));
        }
      }
      project.failure().ifPresent(this::warn);
    }
    return byFile;
  }
}
