package dev.idemlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.scanner.Baselines;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
  private static final String CHECKOUT =
      """
      package shop;

      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import java.util.Map;

      class Checkout {
        Charge pay(String order, Map<String, Object> params) throws Exception {
          for (int attempt = 1; ; attempt++) {
            String key = Keys.of(order);
            try {
              return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
            } catch (Exception e) {
              if (attempt == 3) throw e;
            }
          }
        }
      }
      """;
  private static final String FRESH_KEYS =
      """
      package shop;

      class Keys {
        static String of(String order) {
          return order + java.util.UUID.randomUUID();
        }
      }
      """;
  private static final String STABLE_KEYS =
      FRESH_KEYS.replace(" + java.util.UUID.randomUUID()", "");
  private static final int KEY_LINE = 9;

  @TempDir Path top;
  private Path project;
  private Path checkout;
  private Path keys;
  private Editor editor;

  @BeforeEach
  void openProject() throws Exception {
    project = shop("my shop #1");
    checkout = project.resolve("shop/Checkout.java");
    keys = project.resolve("shop/Keys.java");
    editor = new Editor(project);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @AfterEach
  void quit() throws Exception {
    assertThat(editor.quit()).isZero();
  }

  @Test
  void aDiagnosticCarriesTheRuleItsManualAndTheTrace() throws Exception {
    Diagnostic found = editor.onlyDiagnostic(checkout);

    assertThat(found.getCode().getLeft()).isEqualTo("UnstableKeyInRetryLoop");
    assertThat(found.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
    assertThat(found.getRange()).isEqualTo(range(KEY_LINE, 19, 33));
    String[] link = found.getCodeDescription().getHref().split("#", 2);
    assertThat(Path.of(URI.create(link[0]))).content().contains("## UnstableKeyInRetryLoop");
    assertThat(link[1]).isEqualTo("unstablekeyinretryloop");
    assertThat(found.getRelatedInformation())
        .extracting(step -> Path.of(URI.create(step.getLocation().getUri())))
        .contains(checkout, keys);
  }

  @Test
  void followsUnsavedEditsAcrossFilesUntilTheyAreDropped() throws Exception {
    editor.type(keys, STABLE_KEYS);
    assertThat(editor.diagnostics()).isEmpty();
    editor.close(keys);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @Test
  void readsWhatWasSavedOnceTheFileIsClosed() throws Exception {
    editor.type(keys, STABLE_KEYS);
    editor.save(keys);
    assertThat(editor.diagnostics()).isEmpty();
    editor.close(keys);
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void halfTypedCodeKeepsTheFindingAtItsLineAndOffersNoEdit() throws Exception {
    editor.type(
        checkout, CHECKOUT.replace("class Checkout {\n", "class Checkout {\n  void x(\"\n"));

    assertThat(editor.onlyDiagnostic(checkout).getRange()).isEqualTo(range(KEY_LINE + 1, 19, 33));
    assertThat(editor.actions(checkout, KEY_LINE)).isEmpty();
    assertThat(editor.actions(checkout, KEY_LINE + 1)).isEmpty();
  }

  @Test
  void noKeystrokeOfANewMethodFlashesAFinding() throws Exception {
    editor.type(keys, STABLE_KEYS);
    assertThat(editor.diagnostics()).isEmpty();
    editor.history.clear();
    String method = "/* new */ String id() { return \"x\" + java.util.UUID.randomUUID(); }";
    for (int typed = 1; typed <= method.length(); typed++) {
      editor.type(keys, STABLE_KEYS.replace("Keys {", "Keys {" + method.substring(0, typed)));
      editor.diagnostics();
    }
    assertThat(editor.history)
        .hasSize(method.length())
        .allMatch(told -> told.getDiagnostics().isEmpty());
  }

  @Test
  void columnsCountUtf16Units() throws Exception {
    editor.type(
        checkout, CHECKOUT.replace("String key", "/*é💳*/String key").replace("\n", "\r\n"));
    assertThat(editor.onlyDiagnostic(checkout).getRange()).isEqualTo(range(KEY_LINE, 26, 40));
  }

  @Test
  void theFixEndsTheFinding() throws Exception {
    editor.open(checkout);
    List<CodeAction> actions = editor.actions(checkout, KEY_LINE);
    assertThat(actions)
        .extracting(CodeAction::getTitle)
        .containsExactly(
            "Move 'key' before the retry loop", "Suppress UnstableKeyInRetryLoop in 'pay'");

    editor.apply(checkout, actions.get(0));

    assertThat(editor.buffers().get(checkout))
        .contains("{\n    String key = Keys.of(order);\n    for (");
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void theSuppressionHidesTheFinding() throws Exception {
    editor.open(checkout);
    editor.apply(checkout, editor.actions(checkout, KEY_LINE).get(1));

    assertThat(editor.buffers().get(checkout))
        .contains("  @SuppressWarnings(\"UnstableKeyInRetryLoop\")\n  Charge pay(");
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void followsFilesAndFoldersOnDisk() throws Exception {
    editor.deleteOnDisk(keys);
    assertThat(editor.diagnostics()).isEmpty();
    editor.writeOnDisk(keys, FRESH_KEYS);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
    editor.renameOnDisk(project.resolve("shop"), project.resolve("store"));
    assertThat(editor.diagnostics())
        .containsOnlyKeys(List.of(project.resolve("store/Checkout.java")));
    editor.writeOnDisk(project.resolve("store/Keys.java"), STABLE_KEYS);
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void findsANewFileThatIsOnlyOpened() throws Exception {
    Path copy = project.resolve("shop/Till.java");
    Files.writeString(copy, CHECKOUT.replace("Checkout", "Till"));
    editor.open(copy);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout, copy));
  }

  @Test
  void aFileThatCannotBeAnalysedSaysSo() throws Exception {
    editor.writeOnDisk(checkout, CHECKOUT.replace("String key", "\"String key"));
    Diagnostic problem = editor.onlyDiagnostic(checkout);
    assertThat(problem.getSeverity()).isEqualTo(DiagnosticSeverity.Warning);
    assertThat(problem.getCode()).isNull();
  }

  @Test
  void followsTheConfigurationAndRecoversFromAMistakeInIt() throws Exception {
    Path file = project.resolve("idemlint.toml");
    editor.writeOnDisk(file, "[rules]\nUnstableKeyInRetryLoop = \"loud\"\n");
    assertThat(editor.diagnostics()).isEmpty();
    assertThat(editor.messages).singleElement().asString().contains("idemlint.toml:2");

    editor.writeOnDisk(file, "[rules]\nUnstableKeyInRetryLoop = \"warning\"\n");
    assertThat(editor.onlyDiagnostic(checkout).getSeverity()).isEqualTo(DiagnosticSeverity.Warning);

    editor.deleteOnDisk(file);
    assertThat(editor.onlyDiagnostic(checkout).getSeverity()).isEqualTo(DiagnosticSeverity.Error);
  }

  @Test
  void followsTheBaseline() throws Exception {
    Path baseline = project.resolve("accepted");
    ScanRequest request = ScanRequest.of(List.of(Root.named(project)), Configuration.DEFAULTS);
    Baselines.write(baseline, request, stage -> {});
    editor.writeOnDisk(project.resolve("idemlint.toml"), "baseline = \"accepted\"\n");
    editor.type(checkout, "\n\n" + CHECKOUT);
    assertThat(editor.diagnostics()).isEmpty();

    Files.writeString(baseline, "{\"version\": 2, \"accepted\": []}");
    editor.noticed(FileChangeType.Changed, baseline);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @Test
  void eachWorkspaceFolderHasItsOwnConfiguration() throws Exception {
    Path lenient = shop("lenient");
    Path other = lenient.resolve("shop/Checkout.java");
    Files.writeString(
        lenient.resolve("idemlint.toml"), "[rules]\nUnstableKeyInRetryLoop = \"warning\"\n");
    editor.swapFolder(top.resolve("absent"), lenient);
    assertThat(editor.diagnostics().values())
        .extracting(found -> found.get(0).getSeverity())
        .containsExactly(DiagnosticSeverity.Warning, DiagnosticSeverity.Error);

    editor.swapFolder(project, lenient);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(other));
  }

  @Test
  void followsAKeyFromOneWorkspaceFolderIntoAnother() throws Exception {
    Path library = Files.createDirectories(top.resolve("library/shop")).getParent();
    editor.renameOnDisk(keys, library.resolve("shop/Keys.java"));
    assertThat(editor.diagnostics()).isEmpty();
    editor.swapFolder(top.resolve("absent"), library);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @Test
  void checksAFileOutsideTheWorkspaceWhileItIsOpen() throws Exception {
    Path loose = top.resolve("Loose.java");
    Files.writeString(loose, CHECKOUT.replace("Keys.of(order)", "\"\" + System.nanoTime()"));
    editor.open(loose);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout, loose));
    editor.close(loose);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @Test
  void endsWhenTheEditorVanishes() throws Exception {
    assertThat(new Editor().vanish()).isEqualTo(1);
  }

  private Path shop(String name) throws Exception {
    Path sources = Files.createDirectories(top.resolve(name).resolve("shop"));
    Files.writeString(sources.resolve("Checkout.java"), CHECKOUT);
    Files.writeString(sources.resolve("Keys.java"), FRESH_KEYS);
    return sources.getParent();
  }

  private static Range range(int line, int from, int to) {
    return new Range(new Position(line, from), new Position(line, to));
  }

  @Test
  void dropsAnOlderVersionThatComesLate() throws Exception {
    editor.type(keys, STABLE_KEYS);
    var older = new VersionedTextDocumentIdentifier(keys.toUri().toString(), 1);
    var change = List.of(new TextDocumentContentChangeEvent(FRESH_KEYS));
    editor
        .server()
        .getTextDocumentService()
        .didChange(new DidChangeTextDocumentParams(older, change));

    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void followsAConfigurationThatAppearsInASubfolder() throws Exception {
    Path nested = project.resolve("shop/idemlint.toml");
    editor.writeOnDisk(nested, "[[stable]]\ncalls = \"shop.Keys#of\"");
    assertThat(editor.diagnostics()).isEmpty();

    editor.deleteOnDisk(nested);
    assertThat(editor.diagnostics()).containsOnlyKeys(List.of(checkout));
  }

  @Test
  void hoverOnAPaymentShowsItsRowOfTheAudit() throws Exception {
    editor.open(checkout);
    assertThat(hover(KEY_LINE, 20)).isNull();
    assertThat(hover(KEY_LINE + 2, 24).getContents().getRight().getValue())
        .contains("`Charge.create`", "**Key:** **fresh**", "**Repeats:**");

    editor.type(keys, STABLE_KEYS);
    assertThat(hover(KEY_LINE + 2, 24).getContents().getRight().getValue()).doesNotContain("fresh");
  }

  private Hover hover(int line, int column) throws Exception {
    var file = new TextDocumentIdentifier(checkout.toUri().toString());
    return editor
        .server()
        .getTextDocumentService()
        .hover(new HoverParams(file, new Position(line, column)))
        .get();
  }
}
