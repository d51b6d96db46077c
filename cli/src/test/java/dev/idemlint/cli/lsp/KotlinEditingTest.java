package dev.idemlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KotlinEditingTest {
  private static final String KOTLIN =
      """
      import java.net.http.*
      class Till {
        fun pay(http: HttpClient, to: HttpRequest.Builder, order: String) {
          while (true) try {
            val key = %s
            http.send(to.header("Idempotency-Key", key).POST(null).build(), null)
            return
          } catch (e: Exception) {}
        }
      }
      """;
  private static final String FRESH = "order + System.nanoTime()";

  @TempDir Path project;
  private Editor editor;
  private Path till;

  @BeforeEach
  void open() throws Exception {
    Files.writeString(project.resolve("pom.xml"), "<project/>");
    editor = new Editor(project);
    till = project.resolve("src/main/kotlin/Till.kt");
    editor.writeOnDisk(till, KOTLIN.formatted("order"));
    editor.open(till);
  }

  @AfterEach
  void quit() throws Exception {
    editor.quit();
  }

  @Test
  void findingsFollowTheUnsavedText() throws Exception {
    assertThat(editor.diagnostics()).isEmpty();

    editor.type(till, KOTLIN.formatted(FRESH));
    Diagnostic found = editor.onlyDiagnostic(till);
    assertThat(found.getCode().getLeft()).isEqualTo("UnstableKeyInRetryLoop");
    assertThat(found.getRange()).isEqualTo(new Range(new Position(4, 24), new Position(4, 41)));

    editor.type(till, KOTLIN.formatted("order"));
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void halfTypedCodeKeepsItsFindings() throws Exception {
    editor.type(till, KOTLIN.formatted(FRESH));
    editor.type(till, KOTLIN.formatted(FRESH).replace("return", "if (order."));

    assertThat(editor.onlyDiagnostic(till).getRange().getStart()).isEqualTo(new Position(4, 24));
  }

  @Test
  void anEditInEitherLanguageChangesTheOthersFindings() throws Exception {
    String java = "class Keys { static String of(String order) { return %s; } }";
    Path keys = project.resolve("src/main/java/Keys.java");
    Path ids = project.resolve("src/main/kotlin/Ids.kt");
    editor.writeOnDisk(ids, "fun next() = 1");
    editor.writeOnDisk(keys, java.formatted("order"));
    editor.open(keys);
    editor.open(ids);
    editor.type(till, KOTLIN.formatted("Keys.of(order)"));
    assertThat(editor.diagnostics()).isEmpty();

    editor.type(keys, java.formatted(FRESH));
    assertThat(editor.diagnostics()).containsOnlyKeys(till);

    editor.type(keys, java.formatted("order + IdsKt.next()"));
    assertThat(editor.diagnostics()).isEmpty();

    editor.type(ids, "fun next() = System.nanoTime()");
    assertThat(editor.diagnostics()).containsOnlyKeys(till);

    editor.close(ids);
    assertThat(editor.diagnostics()).isEmpty();
  }
}
