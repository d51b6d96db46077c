package dev.idemlint.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Checks {@code src/test/cases/kotlin} from source and from class files, which must agree. */
class KotlinCasesTest {
  private static final Path CASES = Path.of("src/test/cases");
  private static final List<String> TODAY = List.of("-jvm-target", "17");

  /** What Kotlin 1 wrote: a class for each lambda and interface body, and no invokedynamic. */
  private static final List<String> OLD =
      List.of(
          "-jvm-target",
          "17",
          "-Xstring-concat=inline",
          "-Xlambdas=class",
          "-Xsam-conversions=class",
          "-jvm-default=disable");

  @TempDir static Path folder;
  private static Project today;

  @BeforeAll
  static void compileOnce() throws Exception {
    today = compile("today", TODAY);
  }

  @TestFactory
  Stream<DynamicNode> cases() throws Exception {
    return Stream.of(
        eachFile("source", today, false),
        eachFile("today's class files", today, true),
        eachFile("old class files", compile("old", OLD), true));
  }

  @Test
  @Timeout(180)
  void noMutationOfAClassFileCrashesOrHangs() throws Exception {
    Random random = new Random(5);
    int damaged = 0;
    for (String name :
        List.of("language/Functions", "language/DefaultArguments", "coroutines/Flows")) {
      Path source = today.sources().resolve(name + ".kt");
      List<Path> files = classFilesOf(classesOf(today).resolve(name));
      for (int round = 0; round < 60; round++) {
        Path file = files.get(round % 2 == 0 ? files.size() - 1 : random.nextInt(files.size()));
        byte[] original = Files.readAllBytes(file);
        byte[] mutant = original.clone();
        // The code lies in the second half, after the constant pool.
        mutant[mutant.length - 1 - random.nextInt(mutant.length / 2)] = (byte) random.nextInt(256);
        Files.write(file, mutant);
        try {
          ScanRequest request =
              ScanRequest.of(List.of(Root.named(source)), Configuration.DEFAULTS).withBuilt(true);
          damaged += Scanner.scan(request).problems().isEmpty() ? 0 : 1;
        } finally {
          Files.write(file, original);
        }
      }
    }
    assertThat(damaged).isStrictlyBetween(0, 180);
  }

  private static List<Path> classFilesOf(Path type) throws IOException {
    try (Stream<Path> files = Files.list(type.getParent())) {
      return files.filter(file -> file.toString().startsWith(type.toString())).sorted().toList();
    }
  }

  private static DynamicNode eachFile(String name, Project project, boolean built)
      throws Exception {
    List<Spot> expected = project.expected();
    ScanRequest request =
        ScanRequest.of(List.of(Root.named(project.sources())), Configuration.DEFAULTS);
    ScanResult result = Scanner.scan(request.withBuilt(built));
    assertThat(result.problems()).isEmpty();
    List<Spot> found =
        result.findings().stream()
            .map(Reported::finding)
            .map(it -> Spot.at(it.place().path(), it.place().line(), it.rule().id()))
            .sorted()
            .toList();
    return dynamicContainer(
        name,
        project.files().stream()
            .map(file -> file.getFileName().toString())
            .map(
                file ->
                    dynamicTest(
                        file,
                        () ->
                            assertThat(CasesTest.in(file, found))
                                .as(name)
                                .containsExactlyElementsOf(CasesTest.in(file, expected)))));
  }

  /** Where Maven would put them, so that the scanner finds them by itself. */
  private static Path classesOf(Project project) {
    return project.sources().resolveSibling("target/classes");
  }

  private static Project compile(String name, List<String> options) throws Exception {
    Project project =
        new Project(folder.resolve(name), Javac.current())
            .addAll(CASES.resolve("kotlin"), "")
            .addAll(CASES.resolve("java17/shop"), "shop");
    Kotlinc.compile(project.sources(), classesOf(project), options);
    return project;
  }
}
