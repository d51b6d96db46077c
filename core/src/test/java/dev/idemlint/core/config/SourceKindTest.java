package dev.idemlint.core.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceKindTest {
  @TempDir Path project;

  @ParameterizedTest
  @CsvSource({
    "src/main/java/shop, shop, MAIN",
    "src/test/java/shop, shop, TEST",
    "src/integrationTest/kotlin/shop, shop, TEST",
    "src/testFixtures/java/shop, shop, TEST",
    "test/shop, shop, TEST",
    "src/latest/java/shop, shop, MAIN",
    "src/main/java/shop/test, shop.test, MAIN",
    "src/main/java/shop/build, shop.build, MAIN",
    "src/main/java/shop/generated, shop.generated, MAIN",
    "src/main/resources/templates, shop, BUILD_OUTPUT",
    "src/main/resources/shop, main.resources.shop, MAIN",
    "src/main/java/shop/resources, shop.resources, MAIN",
    "src/it/acme, it.acme, MAIN",
    "src/main/generated/shop, shop, GENERATED",
    "target/generated-sources/annotations/shop, shop, GENERATED",
    "target/generated-test-sources/shop, shop, TEST",
    "build/generated/sources/main/shop, shop, GENERATED",
    "target/delombok/shop, shop, BUILD_OUTPUT",
    "target/it/sample/src/main/java/shop, shop, MAIN",
  })
  void isJudgedByWhereAFolderStandsAndNotByItsNameAlone(
      String folder, String packageName, SourceKind expected) throws IOException {
    Files.createFile(project.resolve("pom.xml"));
    Files.createDirectories(project.resolve("src"));
    Path file = Files.createDirectories(project.resolve(folder)).resolve("A.java");
    Files.writeString(file, "package " + packageName + ";\nclass A {}\n");

    assertThat(SourceKind.ofFile(file)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "out, stripe/src/main/java, MAIN",
    "bin, tools/billing/src, MAIN",
    "build, billing/src/main/java, MAIN",
    "it, billing/src/main/java, MAIN",
    "lead-gen, billing/src/main/kotlin, MAIN",
    "src/lead-gen, billing/src/main/java, MAIN",
    "target, checkout/src/main/java, BUILD_OUTPUT",
    "src/it, sample/src/main/java, TEST",
    "test, resources/sample/src/main/java, TEST",
  })
  void aFolderThatGroupsModulesIsEnteredWhateverItsName(
      String folder, String below, SourceKind expected) throws IOException {
    Files.createFile(project.resolve("pom.xml"));
    Files.createDirectories(project.resolve("src"));
    Files.createDirectories(project.resolve(folder).resolve(below));

    assertThat(SourceKind.MAIN.ofChild(project.resolve(folder))).isEqualTo(expected);
  }
}
