package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.scanner.Sources;
import dev.idemlint.scanner.fix.SourceFixes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The code actions for the findings on some lines: the fix, if any, and the suppression. */
final class QuickFixes {
  private final Workspace workspace;
  private final Sources sources;
  private final SourceFixes fixes;
  private final boolean versioned;

  private QuickFixes(Workspace workspace, Sources sources, boolean versioned) {
    this.workspace = workspace;
    this.sources = sources;
    this.fixes = new SourceFixes(sources);
    this.versioned = versioned;
  }

  static List<CodeAction> offer(Workspace workspace, CodeActionParams request, boolean versioned) {
    Path file = FileUris.path(request.getTextDocument().getUri()).orElse(null);
    List<String> kinds = request.getContext().getOnly();
    if (file == null
        || workspace.document(file).isEmpty()
        || (kinds != null && !kinds.contains(CodeActionKind.QuickFix))) {
      return List.of();
    }
    List<CodeAction> actions = new ArrayList<>();
    for (Project project : workspace.projects()) {
      for (Reported reported : project.findings()) {
        String path = reported.finding().place().path();
        if (file.equals(Path.of(path))
            && workspace.belongsTo(file, project)
            && sharesALine(Diagnostics.range(reported.finding().place()), request.getRange())) {
          new QuickFixes(workspace, project.sources(), versioned).add(reported, actions);
        }
      }
    }
    return actions;
  }

  private static boolean sharesALine(Range one, Range other) {
    return one.getStart().getLine() <= other.getEnd().getLine()
        && other.getStart().getLine() <= one.getEnd().getLine();
  }

  private void add(Reported reported, List<CodeAction> actions) {
    if (!isAsAnalysed(reported.finding().place().path())) {
      return;
    }
    Diagnostic diagnostic = new Diagnostics(workspace, sources).of(reported);
    fixes
        .fix(reported.finding())
        .ifPresent(fix -> actions.add(action(List.of(fix), diagnostic, true)));
    List<Fix> refactoring = fixes.refactoring(reported.finding());
    // It is not preferred, so that no editor changes a signature unasked.
    if (!refactoring.isEmpty()
        && refactoring.stream().map(Fix::path).allMatch(this::isAsAnalysed)) {
      actions.add(action(refactoring, diagnostic, false));
    }
    fixes
        .suppression(reported.finding())
        .ifPresent(fix -> actions.add(action(List.of(fix), diagnostic, false)));
  }

  /** Edits that were planned on the last good text would garble half-typed code. */
  private boolean isAsAnalysed(String path) {
    return workspace
        .document(Path.of(path))
        .map(open -> sources.text(path).equals(Optional.of(open.text())))
        .orElse(true);
  }

  private CodeAction action(List<Fix> parts, Diagnostic diagnostic, boolean preferred) {
    CodeAction action = new CodeAction(parts.get(0).title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(diagnostic));
    action.setIsPreferred(preferred);
    action.setEdit(versioned ? versionedEdit(parts) : plainEdit(parts));
    return action;
  }

  private WorkspaceEdit plainEdit(List<Fix> parts) {
    Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
    parts.forEach(fix -> changes.put(workspace.uri(Path.of(fix.path())), edits(fix)));
    return new WorkspaceEdit(changes);
  }

  private WorkspaceEdit versionedEdit(List<Fix> parts) {
    List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
    for (Fix fix : parts) {
      Path file = Path.of(fix.path());
      // A file that is not open has no version.
      Integer version = workspace.document(file).map(OpenDocument::version).orElse(null);
      changes.add(
          Either.forLeft(
              new TextDocumentEdit(
                  new VersionedTextDocumentIdentifier(workspace.uri(file), version),
                  edits(fix).stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList())));
    }
    return new WorkspaceEdit(changes);
  }

  private List<TextEdit> edits(Fix fix) {
    return fix.edits().stream()
        .map(edit -> new TextEdit(Diagnostics.range(fixes.place(fix, edit)), edit.replacement()))
        .toList();
  }
}
