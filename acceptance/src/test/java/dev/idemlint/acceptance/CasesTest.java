package dev.idemlint.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.idemlint.core.finding.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code src/test/cases} through each front end. A line that ends in {@code // expect: Rule}
 * must get that finding, and every other line none. That goes for a line marked {@code // known
 * miss} too, so that the list of limits changes when the engine does.
 */
class CasesTest {
  private static final Path CASES = Path.of("src/test/cases");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicNode> java17() throws IOException {
    Project project = java17Cases();
    return FrontEnd.chosen().map(frontEnd -> eachFile(project, frontEnd));
  }

  @TestFactory
  Stream<DynamicNode> java25() throws IOException {
    Project project =
        new Project(folder, Javac.java25())
            .addAll(CASES.resolve("java25"), "")
            .addAll(CASES.resolve("java17/shop"), "shop");
    return FrontEnd.chosen().map(frontEnd -> eachFile(project, frontEnd));
  }

  @TestFactory
  DynamicNode fragments() throws IOException {
    Project project = new Project(folder, Javac.current()).addAll(CASES.resolve("fragments"), "");
    return eachFile(project, FrontEnd.SOURCE);
  }

  @Test
  void everyRuleHasACase() throws IOException {
    assertThat(java17Cases().expected())
        .extracting(Spot::rule)
        .hasSameElementsAs(Arrays.stream(Rule.values()).map(Rule::id).toList());
  }

  private Project java17Cases() throws IOException {
    return new Project(folder, Javac.current()).addAll(CASES.resolve("java17"), "");
  }

  private static DynamicNode eachFile(Project project, FrontEnd frontEnd) {
    List<Spot> expected;
    List<Spot> found;
    try {
      expected = comparable(project.expected(), frontEnd);
      found = comparable(frontEnd.findings(project), frontEnd);
    } catch (Exception e) {
      throw new AssertionError(frontEnd + " did not finish", e);
    }
    return DynamicContainer.dynamicContainer(
        frontEnd.name(),
        project.files().stream()
            // A suppression leaves no trace in a class file.
            .filter(file -> frontEnd != FrontEnd.CLASS_FILES || !isSuppressionCase(file))
            .map(file -> file.getFileName().toString())
            .map(
                name ->
                    dynamicTest(
                        name,
                        () ->
                            assertThat(in(name, found))
                                .as(frontEnd.name())
                                .containsExactlyElementsOf(in(name, expected)))));
  }

  /**
   * A class file has no line for an annotation or a parameter, where some findings of these rules
   * point.
   */
  private static List<Spot> comparable(List<Spot> spots, FrontEnd frontEnd) {
    List<String> onAnnotations =
        List.of(
            Rule.RETRY_ON_TIMEOUT.id(), Rule.FRAGILE_RETRY.id(), Rule.IGNORED_IDEMPOTENCY_KEY.id());
    return spots.stream()
        .map(
            spot ->
                frontEnd == FrontEnd.CLASS_FILES && onAnnotations.contains(spot.rule())
                    ? new Spot(spot.file(), 0, spot.rule())
                    : spot)
        .sorted()
        .toList();
  }

  private static boolean isSuppressionCase(Path file) {
    return file.getParent().endsWith("suppressed");
  }

  static List<Spot> in(String file, List<Spot> spots) {
    return spots.stream().filter(spot -> spot.file().equals(file)).toList();
  }
}
