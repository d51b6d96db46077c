package dev.idemlint.cli.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that talks to the server over pipes. It shows whatever it was last told. */
final class Editor implements LanguageClient {
  final List<PublishDiagnosticsParams> history = new CopyOnWriteArrayList<>();
  final List<String> messages = new CopyOnWriteArrayList<>();

  private final Map<Path, List<Diagnostic>> shown = new ConcurrentHashMap<>();
  private final Map<Path, String> buffers = new HashMap<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Pipe toServer = Pipe.open();
  private final Pipe toEditor = Pipe.open();
  private final Future<Integer> status;
  private final LanguageServer server;
  private int version;

  Editor(Path... folders) throws Exception {
    status =
        threads.submit(
            () ->
                Server.serve(
                    Channels.newInputStream(toServer.source()),
                    Channels.newOutputStream(toEditor.sink())));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(toEditor.source()),
            Channels.newOutputStream(toServer.sink()),
            threads,
            consumer -> consumer);
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities());
    params.setWorkspaceFolders(folders(folders));
    server.initialize(params).get(60, SECONDS);
    server.initialized(new InitializedParams());
  }

  void open(Path file) throws Exception {
    buffers.put(file, Files.readString(file));
    var item = new TextDocumentItem(uri(file), "java", ++version, buffers.get(file));
    server.getTextDocumentService().didOpen(new DidOpenTextDocumentParams(item));
  }

  /** Replaces the text of a file without saving it. */
  void type(Path file, String text) throws Exception {
    if (!buffers.containsKey(file)) {
      open(file);
    }
    buffers.put(file, text);
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri(file), ++version),
                List.of(new TextDocumentContentChangeEvent(text))));
  }

  void save(Path file) throws Exception {
    Files.writeString(file, buffers.get(file));
    server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(identifier(file)));
  }

  void close(Path file) {
    buffers.remove(file);
    server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(identifier(file)));
  }

  LanguageServer server() {
    return server;
  }

  Map<Path, String> buffers() {
    return buffers;
  }

  /** Passes on what a file watcher saw. */
  void noticed(FileChangeType change, Path path) {
    var events = List.of(new FileEvent(uri(path), change));
    server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(events));
  }

  void writeOnDisk(Path file, String text) throws Exception {
    FileChangeType change = Files.exists(file) ? FileChangeType.Changed : FileChangeType.Created;
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    noticed(change, file);
  }

  void deleteOnDisk(Path file) throws Exception {
    Files.delete(file);
    noticed(FileChangeType.Deleted, file);
  }

  void renameOnDisk(Path from, Path to) throws Exception {
    Files.move(from, to);
    noticed(FileChangeType.Deleted, from);
    noticed(FileChangeType.Created, to);
  }

  void swapFolder(Path removed, Path added) {
    var event = new WorkspaceFoldersChangeEvent(folders(added), folders(removed));
    server
        .getWorkspaceService()
        .didChangeWorkspaceFolders(new DidChangeWorkspaceFoldersParams(event));
  }

  List<CodeAction> actions(Path file, int line) throws Exception {
    Range range = new Range(new Position(line, 0), new Position(line, 0));
    var request = new CodeActionParams(identifier(file), range, new CodeActionContext(List.of()));
    return server.getTextDocumentService().codeAction(request).get(60, SECONDS).stream()
        .map(Either::getRight)
        .toList();
  }

  void apply(Path file, CodeAction action) throws Exception {
    List<TextEdit> edits = new ArrayList<>(action.getEdit().getChanges().get(uri(file)));
    StringBuilder text = new StringBuilder(buffers.get(file));
    for (int i = edits.size() - 1; i >= 0; i--) {
      Range range = edits.get(i).getRange();
      text.replace(
          offset(text, range.getStart()), offset(text, range.getEnd()), edits.get(i).getNewText());
    }
    type(file, text.toString());
  }

  /** All that is shown once the server has caught up, which it does before any answer. */
  Map<Path, List<Diagnostic>> diagnostics() throws Exception {
    actions(Path.of("Unopened.java"), 0);
    return new TreeMap<>(shown);
  }

  Diagnostic onlyDiagnostic(Path file) throws Exception {
    Map<Path, List<Diagnostic>> all = diagnostics();
    assertThat(all).containsOnlyKeys(List.of(file));
    assertThat(all.get(file)).hasSize(1);
    return all.get(file).get(0);
  }

  /** Leaves as the protocol asks, and gives the server's exit status. */
  int quit() throws Exception {
    server.shutdown().get(60, SECONDS);
    server.exit();
    return vanish();
  }

  /** Closes the pipe without a word, and gives the server's exit status. */
  int vanish() throws Exception {
    toServer.sink().close();
    int exitStatus = status.get(60, SECONDS);
    toEditor.sink().close();
    threads.shutdown();
    return exitStatus;
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    history.add(params);
    shown.compute(
        Path.of(URI.create(params.getUri())),
        (file, earlier) -> params.getDiagnostics().isEmpty() ? null : params.getDiagnostics());
  }

  @Override
  public void showMessage(MessageParams message) {
    messages.add(message.getMessage());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    throw new AssertionError("the server asks no questions");
  }

  @Override
  public void logMessage(MessageParams message) {}

  @Override
  public void telemetryEvent(Object event) {
    throw new AssertionError("the server sends no telemetry");
  }

  private static int offset(StringBuilder text, Position position) {
    int start = 0;
    for (int line = 0; line < position.getLine(); line++) {
      start = text.indexOf("\n", start) + 1;
    }
    return start + position.getCharacter();
  }

  private static List<WorkspaceFolder> folders(Path... folders) {
    return Arrays.stream(folders).map(path -> new WorkspaceFolder(uri(path), "")).toList();
  }

  private static TextDocumentIdentifier identifier(Path file) {
    return new TextDocumentIdentifier(uri(file));
  }

  private static String uri(Path file) {
    return file.toUri().toString();
  }
}
