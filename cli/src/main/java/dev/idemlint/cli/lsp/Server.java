package dev.idemlint.cli.lsp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.logging.Logger;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server. It offers diagnostics, fixes and hover, and sits beside any other. */
public final class Server implements LanguageServer {
  static final String NAME = "idemlint";
  private static final long GRACE_MILLIS = 1_500;
  private static final Logger PROTOCOL_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

  private final Worker worker = new Worker(this::client);
  private final Events events = new Events(worker);
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile @Nullable LanguageClient client;
  private volatile boolean shutDown;
  private boolean clientWatchesFiles;

  private Server() {}

  /** Serves one editor until it leaves, and gives the exit status that the protocol asks for. */
  public static int serve(InputStream in, OutputStream out) {
    // It would warn of each cancellation that crosses its answer, which is normal.
    PROTOCOL_LOG.setFilter(entry -> !"handleCancellation".equals(entry.getSourceMethodName()));
    Server server = new Server();
    ExecutorService threads = Executors.newCachedThreadPool(Worker::daemon);
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, threads, new Lifecycle()::guard);
    server.client = launcher.getRemoteProxy();
    Future<Void> listening = launcher.startListening();
    Future<?> working = threads.submit(server.worker);
    threads.execute(() -> server.exitAfter(listening));
    server.ended.join();
    working.cancel(true);
    threads.shutdown();
    return server.shutDown ? 0 : 1;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    Optional<WorkspaceClientCapabilities> abilities =
        Optional.ofNullable(params.getCapabilities()).map(ClientCapabilities::getWorkspace);
    clientWatchesFiles =
        abilities
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
            .orElse(false);
    events.setVersionedEdits(
        abilities
            .map(WorkspaceClientCapabilities::getWorkspaceEdit)
            .map(WorkspaceEditCapabilities::getDocumentChanges)
            .orElse(false));
    List<Path> folders = foldersOf(params);
    worker.change(workspace -> workspace.changeFolders(folders, List.of()));
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo(NAME)));
  }

  @Override
  public void initialized(InitializedParams params) {
    worker.startPublishing();
    if (clientWatchesFiles) {
      // A renamed folder is one event with the folder's name, and a baseline can have any name.
      var everything =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*"))));
      var registration = new Registration(NAME, "workspace/didChangeWatchedFiles", everything);
      var unused = client().registerCapability(new RegistrationParams(List.of(registration)));
    }
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return afterWaitingWork();
  }

  @Override
  public void exit() {
    var unused = afterWaitingWork().whenComplete((none, failure) -> ended.complete(null));
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return events;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return events;
  }

  /** Lets the last messages out whole, but keeps no editor waiting for a long analysis. */
  private CompletableFuture<Object> afterWaitingWork() {
    return worker
        .<Object>ask(workspace -> null)
        .completeOnTimeout(null, GRACE_MILLIS, MILLISECONDS);
  }

  private LanguageClient client() {
    return Objects.requireNonNull(client);
  }

  /** An editor that crashes says nothing, but its end of the pipe closes. */
  private void exitAfter(Future<Void> listening) {
    try {
      listening.get();
    } catch (ExecutionException e) {
      System.err.println(NAME + ": lost the editor: " + e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    exit();
  }

  @SuppressWarnings("deprecation") // A client without workspace folders sends only the root.
  private static List<Path> foldersOf(InitializeParams params) {
    return params.getWorkspaceFolders() != null && !params.getWorkspaceFolders().isEmpty()
        ? FileUris.paths(params.getWorkspaceFolders())
        : Optional.ofNullable(params.getRootUri()).flatMap(FileUris::path).stream().toList();
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    ServerCapabilities capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(sync);
    capabilities.setHoverProvider(true);
    capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
    return capabilities;
  }
}
