package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.scanner.fix.SourceFixes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The code actions for the findings on some lines: the safe fix, if any, and the suppression. */
final class QuickFixes {
  private final Document document;
  private final SourceFixes fixes;
  private final boolean versioned;

  private QuickFixes(Document document, SourceFixes fixes, boolean versioned) {
    this.document = document;
    this.fixes = fixes;
    this.versioned = versioned;
  }

  static List<CodeAction> offer(Workspace workspace, CodeActionParams request, boolean versioned) {
    Path file = FileUris.path(request.getTextDocument().getUri()).orElse(null);
    Document document = file == null ? null : workspace.document(file).orElse(null);
    List<String> kinds = request.getContext().getOnly();
    if (file == null
        || document == null
        || (kinds != null && !kinds.contains(CodeActionKind.QuickFix))) {
      return List.of();
    }
    List<CodeAction> actions = new ArrayList<>();
    for (Project project : workspace.projects()) {
      for (Reported reported : project.findings()) {
        String path = reported.finding().place().path();
        if (file.equals(Path.of(path))
            && workspace.belongsTo(file, project)
            && sharesALine(Diagnostics.range(reported.finding().place()), request.getRange())
            // Edits that were planned on the last good text would garble half-typed code.
            && project.sources().text(path).equals(Optional.of(document.text()))) {
          Diagnostic diagnostic = new Diagnostics(workspace, project.sources()).of(reported);
          new QuickFixes(document, new SourceFixes(project.sources()), versioned)
              .add(reported, diagnostic, actions);
        }
      }
    }
    return actions;
  }

  private static boolean sharesALine(Range one, Range other) {
    return one.getStart().getLine() <= other.getEnd().getLine()
        && other.getStart().getLine() <= one.getEnd().getLine();
  }

  private void add(Reported reported, Diagnostic diagnostic, List<CodeAction> actions) {
    fixes.fix(reported.finding()).ifPresent(fix -> actions.add(action(fix, diagnostic, true)));
    fixes
        .suppression(reported.finding())
        .ifPresent(fix -> actions.add(action(fix, diagnostic, false)));
  }

  private CodeAction action(Fix fix, Diagnostic diagnostic, boolean preferred) {
    CodeAction action = new CodeAction(fix.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(diagnostic));
    action.setIsPreferred(preferred);
    action.setEdit(edit(fix));
    return action;
  }

  private WorkspaceEdit edit(Fix fix) {
    List<TextEdit> edits =
        fix.edits().stream()
            .map(
                edit -> new TextEdit(Diagnostics.range(fixes.place(fix, edit)), edit.replacement()))
            .toList();
    if (!versioned) {
      return new WorkspaceEdit(Map.of(document.uri(), edits));
    }
    var target = new VersionedTextDocumentIdentifier(document.uri(), document.version());
    var change =
        new TextDocumentEdit(
            target, edits.stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList());
    return new WorkspaceEdit(List.of(Either.forLeft(change)));
  }
}
