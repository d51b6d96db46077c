package dev.idemlint.cli.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Hands what the editor says to the worker. */
final class Events implements TextDocumentService, WorkspaceService {
  private final Worker worker;
  private boolean versionedEdits;

  Events(Worker worker) {
    this.worker = worker;
  }

  /** Whether the editor can refuse an edit that was made for older text. */
  void setVersionedEdits(boolean versionedEdits) {
    this.versionedEdits = versionedEdits;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    OpenDocument document = new OpenDocument(item.getUri(), item.getVersion(), item.getText());
    change(item.getUri(), (workspace, path) -> workspace.open(path, document));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    int version = params.getTextDocument().getVersion();
    for (TextDocumentContentChangeEvent whole : params.getContentChanges()) {
      change(
          params.getTextDocument().getUri(),
          (workspace, path) -> workspace.edit(path, version, whole.getText()));
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    change(params.getTextDocument().getUri(), Workspace::changedOnDisk);
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    change(params.getTextDocument().getUri(), Workspace::close);
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    boolean versioned = versionedEdits;
    return worker.ask(
        workspace ->
            QuickFixes.offer(workspace, params, versioned).stream()
                .map(Either::<Command, CodeAction>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return worker.ask(workspace -> Hovers.at(workspace, params));
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    worker.change(
        workspace -> {
          for (FileEvent event : params.getChanges()) {
            // Windows calls a folder changed whenever a file in it is.
            FileUris.path(event.getUri())
                .filter(
                    path -> event.getType() != FileChangeType.Changed || !Files.isDirectory(path))
                .ifPresent(workspace::changedOnDisk);
          }
        });
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    List<Path> added = FileUris.paths(params.getEvent().getAdded());
    List<Path> removed = FileUris.paths(params.getEvent().getRemoved());
    worker.change(workspace -> workspace.changeFolders(added, removed));
  }

  /** All settings are in idemlint.toml, so that the editor and the build agree. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  private void change(String uri, BiConsumer<Workspace, Path> change) {
    FileUris.path(uri)
        .ifPresent(path -> worker.change(workspace -> change.accept(workspace, path)));
  }
}
