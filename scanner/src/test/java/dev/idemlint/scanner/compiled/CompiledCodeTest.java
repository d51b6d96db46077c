package dev.idemlint.scanner.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class CompiledCodeTest {
  private static final String PAYS = "package shop\nclass Billing { val h = \"Idempotency-Key\" }";
  private static final String HARMLESS = "package shop\nclass Ids { fun next() = 1 }";

  @TempDir Path project;

  @ParameterizedTest
  @CsvSource({
    "src/main/kotlin/shop, target/classes",
    "src/main/java/elsewhere, target/classes",
    "src/test/kotlin, target/test-classes",
    "src/main/kotlin/shop, build/classes/kotlin/main",
    "src/commonMain/kotlin, build/classes/kotlin/jvm/main",
    "src/main/java, build/tmp/kotlin-classes/debug",
    "my café/src/main/kotlin, my café/build/classes/kotlin/main",
  })
  void findsTheBuildsClassFolder(String sources, String classes) throws IOException {
    Path source = source(sources + "/Pay.kt", PAYS);
    compile(classes, "Billing", "Pay.kt");

    CompiledCode code = open(source);
    assertThat(searched(code)).containsExactly(source);
    assertThat(code.problems()).isEmpty();
  }

  @Test
  void anUnbuiltSourceMattersIfItMentionsAKey() throws IOException {
    Path pays = source("src/main/kotlin/Pay.kt", PAYS);
    CompiledCode code = open(pays, source("src/main/kotlin/Ids.kt", HARMLESS));

    assertThat(searched(code)).isEmpty();
    assertThat(code.problems())
        .allMatch(problem -> problem.message().contains("Build first"))
        .extracting(Problem::matters)
        .containsExactly(true, false);
    assertThat(code.problems().get(0).path()).isEqualTo(pays.toString());
  }

  @Test
  void aCommentMakesNoFileMatterButACallDoes() throws IOException {
    String call = "import com.stripe.model.Charge\nfun pay() = Charge\n  .create(params)";
    CompiledCode code =
        open(
            source("src/main/kotlin/Pay.kt", call),
            source("src/main/kotlin/Ids.kt", "/** Works idempotently. */ " + HARMLESS));

    searched(code);
    assertThat(code.problems()).extracting(Problem::matters).containsExactly(true, false);
  }

  @Test
  void anUnbuiltSourceMattersOnceAValueLeadsIntoIt() throws IOException {
    CompiledCode code = open(source("src/main/kotlin/Ids.kt", HARMLESS));

    code.program().find("other.Ids", null);
    assertThat(code.problems()).extracting(Problem::matters).containsExactly(false);
    code.program().find("shop.Ids", null);
    assertThat(code.problems()).extracting(Problem::matters).containsExactly(true);
  }

  @Test
  void oneMissingClassMakesItsFileUnbuilt() throws IOException {
    compile("target/classes", "Billing", "Pay.kt");
    CompiledCode code = open(source("src/main/kotlin/Pay.kt", PAYS + "\nclass Refunds {}"));

    searched(code);
    assertThat(code.problems()).extracting(Problem::matters).containsExactly(true);
  }

  @Test
  void leftoversOfDeletedCodeAreIgnored() throws IOException {
    Path source = source("src/main/kotlin/Pay.kt", PAYS);
    compile("target/classes", "Billing", "Pay.kt");
    compile("target/classes", "Deleted", "Deleted.kt");

    CompiledCode code = open(source);
    assertThat(searched(code)).containsExactly(source);
    assertThat(code.program().find("shop.Deleted", null)).isNull();
  }

  @Test
  void aFileThatIsCheckedAloneIsFollowedIntoItsModule() throws IOException {
    Path ids = source("src/main/kotlin/Ids.kt", HARMLESS);
    Path source = source("src/main/kotlin/Pay.kt", PAYS);
    compile("target/classes", "Billing", "Pay.kt");
    compile("target/classes", "Ids", "Ids.kt");

    assertThat(searched(open(source))).containsExactly(source);
    assertThat(open(source).program().find("shop.Ids", null).place().path())
        .isEqualTo(ids.toString());
  }

  @Test
  void aNamesakeInAnotherModuleDoesNotStandInForAnUnbuiltFile() throws IOException {
    Path built = source("a/src/main/kotlin/Pay.kt", PAYS);
    Path unbuilt = source("b/src/main/kotlin/Pay.kt", PAYS);
    compile("a/target/classes", "Billing", "Pay.kt");

    CompiledCode code = open(unbuilt, built);
    assertThat(searched(code)).containsExactly(built);
    assertThat(code.problems()).extracting(Problem::path).containsExactly(unbuilt.toString());
  }

  @Test
  void aNamedClassFolderUsesTheSourcesBesideIt() throws IOException {
    String text = "package shop;\n@SuppressWarnings(\"idemlint\") class Billing {}";
    Path source = source("src/main/java/shop/Billing.java", text);
    Path classes = compile("target/classes", "Billing", "Billing.java");

    CompiledCode code =
        CompiledCode.open(List.of(), List.of(classes), List.of(), List.of(), Catalogue.builtIn());
    assertThat(searched(code)).containsExactly(source);
    assertThat(code.suppressions()).extracting(Suppression::name).containsExactly("idemlint");
    assertThat(code.files()).isEqualTo(1);
  }

  private CompiledCode open(Path... sources) {
    return CompiledCode.open(
        List.of(sources), List.of(), List.of(), List.of(), Catalogue.builtIn());
  }

  private static List<Path> searched(CompiledCode code) {
    return code.program().search(Catalogue.builtIn().clues()).stream()
        .map(method -> Path.of(method.place().path()))
        .toList();
  }

  private Path source(String path, String text) throws IOException {
    Path file = project.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes a class with one method, which holds a clue. */
  private Path compile(String folder, String name, String sourceFile) throws IOException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "shop/" + name, null, "java/lang/Object", null);
    writer.visitSource(sourceFile, null);
    if (sourceFile.endsWith(".kt")) {
      writer.visitAnnotation("Lkotlin/Metadata;", true).visitEnd();
    }
    MethodVisitor method = writer.visitMethod(0, "header", "()Ljava/lang/String;", null, null);
    method.visitLdcInsn("Idempotency-Key");
    method.visitInsn(Opcodes.ARETURN);
    Path file = Files.createDirectories(project.resolve(folder + "/shop")).resolve(name + ".class");
    Files.write(file, writer.toByteArray());
    return project.resolve(folder);
  }
}
