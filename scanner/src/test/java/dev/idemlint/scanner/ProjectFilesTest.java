package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.PathGlob;
import dev.idemlint.core.finding.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProjectFilesTest {
  private static final String MAIN = "src/main/java/Main.java";
  private static final String TEST = "src/test/java/MainTest.java";
  private static final String GENERATED = "target/generated-sources/apt/Mapper.java";

  @TempDir Path top;

  @Test
  void followsGeneratedCodeAndSkipsTestsAndBuildOutput() throws Exception {
    create(MAIN, TEST, GENERATED, "target/copy/Main.java", ".git/A.java", "node_modules/a/A.java");

    ProjectFiles files = ProjectFiles.collect(request("."));

    assertThat(files.javaFiles()).containsExactly(top.resolve(MAIN), top.resolve(GENERATED));
    assertThat(isReported(files, MAIN)).isTrue();
    assertThat(isReported(files, GENERATED)).isFalse();
  }

  @Test
  void readsTestsWhenAskedOrNamed() throws Exception {
    create(MAIN, TEST);

    assertThat(isReported(ProjectFiles.collect(request(".").withTests(true)), TEST)).isTrue();
    assertThat(isReported(ProjectFiles.collect(request("src/test")), TEST)).isTrue();
  }

  @Test
  void anExcludedFileIsFollowedAndIsReportedOnlyWhenNamed() throws Exception {
    create("old/Old.java");
    Configuration excluding =
        Configuration.DEFAULTS.withExcludes(List.of(new PathGlob(top, "old")));

    ProjectFiles found = ProjectFiles.collect(ScanRequest.of(request(".").roots(), excluding));
    ProjectFiles named = ProjectFiles.collect(ScanRequest.of(request("old").roots(), excluding));

    assertThat(found.javaFiles()).hasSize(1);
    assertThat(isReported(found, "old/Old.java")).isFalse();
    assertThat(isReported(named, "old/Old.java")).isTrue();
  }

  @Test
  void readsAFileOnceThatSeveralPathsLeadTo() throws Exception {
    create(MAIN);

    assertThat(ProjectFiles.collect(request(".", "src", MAIN)).javaFiles()).hasSize(1);
  }

  @Test
  void tellsCompiledCodeFromSources() throws Exception {
    create(MAIN, "src/main/java/Stray.class", "classes/shop/A.class", "lib/a.jar", "b.JAR");

    assertThat(ProjectFiles.collect(request("src", "classes", "lib", "b.JAR")).compiled())
        .containsExactly(top.resolve("classes"), top.resolve("lib/a.jar"), top.resolve("b.JAR"));
  }

  @Test
  void aPathThatIsMissingOrOfAnotherKindMatters() throws Exception {
    create("notes.txt");

    assertThat(ProjectFiles.collect(request("gone", "notes.txt")).problems())
        .allMatch(Problem::matters)
        .extracting(Problem::message)
        .containsExactly(
            "no such file or folder", "not a .java or .kt file, a class file, a jar or a folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void followsEachLinkOnceAndSurvivesLoops() throws Exception {
    create("shop/a/A.java", "shared/S.java");
    Files.createSymbolicLink(top.resolve("shop/a/up"), top);
    Files.createSymbolicLink(top.resolve("shop/again"), top.resolve("shop/a"));
    Files.createSymbolicLink(top.resolve("shop/Alias.java"), top.resolve("shop/a/A.java"));
    Files.createSymbolicLink(top.resolve("shop/self"), top.resolve("shop/self"));
    Files.createSymbolicLink(top.resolve("shop/shared"), top.resolve("shared"));
    Files.createSymbolicLink(top.resolve("shared/back"), top.resolve("shop"));

    ProjectFiles files = ProjectFiles.collect(request("shop"));

    assertThat(files.javaFiles())
        .containsExactly(top.resolve("shop/a/A.java"), top.resolve("shop/shared/S.java"));
    assertThat(files.problems()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSourceLinkThatLeadsNowhereIsNamed() throws Exception {
    Path link = Files.createSymbolicLink(top.resolve("Pay.java"), top.resolve("gone"));

    assertThat(ProjectFiles.collect(request(".")).problems())
        .extracting(Problem::path)
        .containsExactly(link.toString());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFolderThatCannotBeListedMatters() throws Exception {
    create("locked/A.java", MAIN);
    Path locked = Files.setPosixFilePermissions(top.resolve("locked"), Set.of());
    assumeFalse(Files.isReadable(locked), "this user may read everything");

    ProjectFiles files = ProjectFiles.collect(request("."));

    assertThat(files.javaFiles()).containsExactly(top.resolve(MAIN));
    assertThat(files.problems())
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("permission denied"));
  }

  private boolean isReported(ProjectFiles files, String name) {
    return files.isReported(top.resolve(name).toString());
  }

  private ScanRequest request(String... paths) {
    List<Root> roots = Arrays.stream(paths).map(top::resolve).map(Root::named).toList();
    return ScanRequest.of(roots, Configuration.DEFAULTS);
  }

  private void create(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(top.resolve(name).getParent());
      Files.createFile(top.resolve(name));
    }
  }
}
