package dev.idemlint.samples.findings;

import static dev.idemlint.samples.findings.Idemlint.REPOSITORY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages that teach the rules show only code that the samples run. */
class PagesTest {
  private static final Path RULES = REPOSITORY.resolve("rules.md");

  @ParameterizedTest
  @ValueSource(strings = {"rules.md", "docs/choosing-a-key.md"})
  void everyBlockOfCodeIsTakenFromItsSample(String name) throws IOException {
    Path page = REPOSITORY.resolve(name);
    String text = read(page);
    List<Example> examples = Example.in(page, text);

    assertThat(examples).isNotEmpty().hasSize(matches("(?m)^```(\\w+)", text).size());
    for (Example example : examples) {
      assertThat(read(example.sample())).containsIgnoringWhitespaces(example.code());
    }
  }

  @Test
  void tableLinksToEverySection() throws IOException {
    assertThat(matches("(?i)\\| \\[(\\w+)]\\(#\\1\\)", read(RULES)))
        .isNotEmpty()
        .containsExactlyElementsOf(sections().keySet());
  }

  @Test
  void everySectionHasAllItsParts() throws IOException {
    assertThat(sections())
        .allSatisfy(
            (rule, section) ->
                assertThat(section)
                    .containsSubsequence(
                        "**Flags**",
                        "**Harm.**",
                        "**Bad**",
                        "**Good**",
                        "**Left alone**",
                        "**Suppress** with `@SuppressWarnings(\"" + rule + "\")`"));
  }

  @TestFactory
  Stream<DynamicTest> badExampleGetsItsRuleAndGoodExampleNothing() throws Exception {
    // From source alone, so this also covers the samples that the running JDK cannot build.
    List<Finding> findings =
        Idemlint.findings(
            Example.in(RULES, read(RULES)).stream()
                .map(Example::sample)
                .filter(sample -> sample.toString().endsWith(".java"))
                .map(Path::getParent)
                .distinct()
                .toList());
    return DynamicTest.stream(
        sections().entrySet().stream(),
        Map.Entry::getKey,
        section -> {
          List<Example> badAndGood = Example.in(RULES, section.getValue());
          assertThat(rulesIn(badAndGood.get(0), findings)).containsExactly(section.getKey());
          assertThat(rulesIn(badAndGood.get(1), findings)).isEmpty();
        });
  }

  private static Stream<String> rulesIn(Example example, List<Finding> findings) {
    return findings.stream()
        .filter(finding -> finding.file().equals(example.sample()))
        .map(Finding::rule);
  }

  private static Map<String, String> sections() throws IOException {
    Map<String, String> sections = new LinkedHashMap<>();
    Pattern.compile("(?m)^## ")
        .splitAsStream(read(RULES))
        .skip(1)
        .forEach(section -> sections.put(section.substring(0, section.indexOf('\n')), section));
    return sections;
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String read(Path file) throws IOException {
    return String.join("\n", Files.readAllLines(file));
  }
}
