package dev.idemlint.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each package of the core uses only those that lie below it. */
class ArchitectureTest {
  private static final String CORE = "dev.idemlint.core";
  private static final Path SOURCES = Path.of("src/main/java/dev/idemlint/core");
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  /** What each package may use, beside {@code ir}. Rules cannot reach the interpreter. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("ir", ""),
          entry("build", ""),
          entry("catalogue", ""),
          entry("finding", ""),
          entry("config", "catalogue finding"),
          entry("settings", "catalogue finding"),
          entry("program", "catalogue settings"),
          entry("reach", "catalogue program"),
          entry("domain", "catalogue program"),
          entry("machine", "catalogue program domain"),
          entry("summary", "catalogue program domain machine"),
          entry("models", "catalogue settings program domain machine"),
          entry("interpret", "catalogue settings program reach domain machine summary models"),
          entry("rules", "catalogue finding program reach domain"),
          entry(
              "engine",
              "build catalogue finding settings program reach domain machine summary interpret rules"),
          entry("fix", "catalogue finding"),
          entry("outline", "fix"));

  static Stream<String> packages() throws IOException {
    try (Stream<Path> all = Files.list(SOURCES)) {
      return all
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("packages")
  void usesOnlyWhatItMay(String name) throws IOException {
    assertThat(MAY_USE).containsKey(name);
    List<String> allowed = List.of((name + " ir " + MAY_USE.get(name)).split(" "));
    String[] others =
        Stream.concat(
                Stream.of(CORE),
                packages()
                    .filter(other -> !allowed.contains(other))
                    .map(other -> CORE + "." + other))
            .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage(CORE + "." + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(others)
        .check(CLASSES);
  }

  @ParameterizedTest
  @MethodSource("packages")
  void saysWhatItIsFor(String name) {
    assertThat(SOURCES.resolve(name).resolve("package-info.java")).exists();
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices()
        .matching(CORE + ".(*)..")
        .should()
        .beFreeOfCycles()
        .check(CLASSES);
  }
}
