package dev.idemlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** The class files come from a line-for-line Java twin, which spares the test a Kotlin compiler. */
class KotlinRefreshTest {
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
  private static final String JAVA =
      """
      import java.net.http.*;
      class Till {
        void pay(HttpClient http, HttpRequest.Builder to, String order) {
          while (true) try {
            String key = %s;
            http.send(to.header("Idempotency-Key", key).POST(null).build(), null);
            return;
          } catch (Exception e) {}
        }
      }
      """;
  private static final String FRESH = "order + System.nanoTime()";

  @TempDir Path project;
  @TempDir Path scratch;

  @Test
  void findingsFollowTheBuild() throws Exception {
    Path source = project.resolve("src/main/kotlin/Till.kt");
    Files.writeString(project.resolve("pom.xml"), "<project/>");
    Editor editor = new Editor(project);
    editor.writeOnDisk(source, KOTLIN.formatted(FRESH));
    assertThat(editor.onlyDiagnostic(source).getMessage().getLeft()).contains("Build first");

    editor.noticed(FileChangeType.Created, build(FRESH));
    Diagnostic found = editor.onlyDiagnostic(source);
    assertThat(found.getCode().getLeft()).isEqualTo("UnstableKeyInRetryLoop");
    assertThat(found.getRange()).isEqualTo(new Range(new Position(4, 6), new Position(4, 41)));

    editor.writeOnDisk(source, KOTLIN.formatted("order"));
    assertThat(editor.diagnostics()).containsKey(source);
    editor.noticed(FileChangeType.Changed, build("order"));
    assertThat(editor.diagnostics()).isEmpty();
    editor.quit();
  }

  private Path build(String key) throws Exception {
    Path twin = Files.writeString(scratch.resolve("Till.java"), JAVA.formatted(key));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", twin.toString()))
        .isZero();
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor renamer =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visitSource(String source, String debug) {
            super.visitSource("Till.kt", debug);
          }
        };
    new ClassReader(Files.readAllBytes(scratch.resolve("Till.class"))).accept(renamer, 0);
    Path classes = Files.createDirectories(project.resolve("target/classes"));
    return Files.write(classes.resolve("Till.class"), writer.toByteArray());
  }
}
