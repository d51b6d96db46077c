package dev.idemlint.benchmarks;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;

/** A language server's process, driven as by an editor that waits for each text's diagnostics. */
public final class EditorClient implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Process process;
  private final LanguageServer server;
  private volatile CompletableFuture<Void> answer = new CompletableFuture<>();
  private volatile int version;

  EditorClient(ProcessCommand command, Path folder) throws IOException {
    process = new ProcessBuilder(command.words()).redirectError(Redirect.INHERIT).start();
    Launcher<LanguageServer> connection =
        Launcher.createLauncher(
            this,
            LanguageServer.class,
            process.getInputStream(),
            process.getOutputStream(),
            threads,
            consumer -> consumer);
    var unused = connection.startListening();
    server = connection.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities());
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(uri(folder), "project")));
    server.initialize(params).orTimeout(1, MINUTES).join();
    server.initialized(new InitializedParams());
  }

  long pid() {
    return process.pid();
  }

  void open(Path file, String text) {
    var item = new TextDocumentItem(uri(file), "java", nextVersion(), text);
    server.getTextDocumentService().didOpen(new DidOpenTextDocumentParams(item));
    answer.join();
  }

  void edit(Path file, String text) {
    var document = new VersionedTextDocumentIdentifier(uri(file), nextVersion());
    var change = List.of(new TextDocumentContentChangeEvent(text));
    server.getTextDocumentService().didChange(new DidChangeTextDocumentParams(document, change));
    answer.join();
  }

  void discard(Path file) {
    var document = new TextDocumentIdentifier(uri(file));
    server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(document));
  }

  @JsonNotification("textDocument/publishDiagnostics")
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    if (Integer.valueOf(version).equals(params.getVersion())) {
      answer.complete(null);
    }
  }

  /** The server speaks only of failures, and a run with one measures nothing. */
  @JsonNotification("window/showMessage")
  public void showMessage(MessageParams message) {
    answer.completeExceptionally(new IllegalStateException(message.getMessage()));
  }

  @Override
  public void close() {
    server.shutdown().orTimeout(1, MINUTES).join();
    server.exit();
    process.onExit().join();
    threads.shutdownNow();
  }

  private synchronized int nextVersion() {
    answer = new CompletableFuture<Void>().orTimeout(5, MINUTES);
    return ++version;
  }

  private static String uri(Path file) {
    return file.toUri().toString();
  }
}
