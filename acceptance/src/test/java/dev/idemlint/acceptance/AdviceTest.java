package dev.idemlint.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.acceptance.generated.Rehearsal;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.Scanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks what each rule says, on the files in {@code cases/java17/advice}. Each has a {@code
 * Fault}, classes that have {@code Followed} its help, which they quote, and classes that were
 * {@code Tempted} by a wrong fix. {@link CasesTest} checks that only the followers are clean.
 *
 * <p>{@code -Daccept=true} writes the messages to {@code src/test/messages}. Read the difference
 * before you commit it.
 */
class AdviceTest {
  private static final Path CASES = Path.of("src/test/cases/java17");
  private static final Path MESSAGES = Path.of("src/test/messages");
  private static final Pattern FOLLOWER =
      Pattern.compile(
          "(?:/\\*\\* Help: \"(.+)\" \\*/\\n(?: *@.*\\n)*)?.*(?:class|interface) (Followed\\w*)");
  private static final Pattern ENTRY = Pattern.compile("\\[\\[\\w+]](\\n\\w+ = .*)+");

  private static Project project;
  private static List<Finding> findings;

  @BeforeAll
  static void check(@TempDir Path folder) throws Exception {
    project =
        new Project(folder, Javac.current())
            .addAll(CASES.resolve("advice"), "advice")
            .addAll(CASES.resolve("shop"), "shop");
    findings = scan(Configuration.DEFAULTS);
  }

  private static List<Finding> scan(Configuration configuration) throws Exception {
    var request = ScanRequest.of(List.of(Root.named(project.sources())), configuration);
    return Scanner.scan(request).findings().stream().map(Reported::finding).toList();
  }

  static Stream<String> topics() {
    return project.files().stream()
        .map(file -> file.getFileName().toString())
        .filter(name -> name.endsWith("Advice.java"))
        .map(name -> name.replace("Advice.java", ""));
  }

  @Test
  void everyRuleHasAdvice() {
    assertThat(Rule.values())
        .allSatisfy(rule -> assertThat(findingsOn(rule.id()).get(0).rule()).isEqualTo(rule));
  }

  @ParameterizedTest
  @MethodSource("topics")
  void messagesAreAsAccepted(String topic) throws IOException {
    Path accepted = MESSAGES.resolve(topic + ".txt");
    String text = findingsOn(topic).stream().map(AdviceTest::inFull).collect(joining("\n"));
    if (Boolean.getBoolean("accept")) {
      Files.writeString(accepted, text);
    }

    assertThat(text).isEqualToNormalizingNewlines(Files.readString(accepted));
  }

  @ParameterizedTest
  @MethodSource("topics")
  void followersQuoteTheHelpOfTheFault(String topic) throws IOException {
    String source =
        String.join("\n", Files.readAllLines(CASES.resolve("advice/" + topic + "Advice.java")));
    String help = findingsOn(topic).get(0).remedy();

    assertThat(FOLLOWER.matcher(source).results())
        .isNotEmpty()
        .allSatisfy(follower -> assertThat(help).as(follower.group(2)).contains(follower.group(1)));
  }

  @Test
  void theEntriesInTheHelpMakeASuspectedPaymentKnownOrDismissIt(@TempDir Path folder)
      throws Exception {
    String topic = Rule.SUSPECTED_DOUBLE_PAYMENT.id();
    Finding suspected = findingsOn(topic).get(0);
    List<String> entries =
        ENTRY.matcher(suspected.remedy()).results().map(entry -> entry.group()).toList();
    List<List<Rule>> rules = new ArrayList<>();
    for (String entry : entries) {
      Path settings = Files.writeString(folder.resolve(Configuration.FILE_NAME), entry);
      rules.add(
          scan(Configuration.read(settings)).stream()
              .filter(finding -> finding.member().equals(suspected.member()))
              .map(Finding::rule)
              .toList());
    }

    assertThat(rules).containsExactly(List.of(Rule.MISSING_IDEMPOTENCY_KEY), List.of());
  }

  /** The rules whose classes have no method {@code pay} need a framework, and run as samples. */
  @TestFactory
  Stream<DynamicTest> onlyFollowersPayOnceWhenRun() throws Exception {
    URLClassLoader loader = Libraries.loaderWith(project.classes());
    List<Class<?>> programs = new ArrayList<>();
    for (String topic : topics().toList()) {
      programs.addAll(List.of(loader.loadClass("advice." + topic + "Advice").getClasses()));
    }
    programs.removeIf(
        type ->
            Arrays.stream(type.getMethods()).noneMatch(method -> method.getName().equals("pay")));
    assertThat(programs).isNotEmpty();
    return DynamicTest.stream(
        programs.stream(),
        Class::getName,
        type ->
            assertThat(new Rehearsal(type, 0).verdicts().isEmpty())
                .isEqualTo(type.getSimpleName().startsWith("Followed")));
  }

  private static List<Finding> findingsOn(String topic) {
    return findings.stream()
        .filter(finding -> Path.of(finding.place().path()).endsWith(topic + "Advice.java"))
        .toList();
  }

  /** With code in place of line numbers, which would change with every edit of a case. */
  private static String inFull(Finding finding) {
    StringBuilder text = new StringBuilder();
    text.append(finding.rule().id()).append(" in ").append(finding.member()).append('\n');
    text.append("  at: ").append(code(finding.place())).append('\n');
    text.append("  says: ").append(finding.message()).append('\n');
    text.append("  help: ").append(finding.remedy()).append('\n');
    for (Step step : finding.trace()) {
      text.append("  - ")
          .append(step.message())
          .append("  |  ")
          .append(code(step.place()))
          .append('\n');
    }
    return text.toString();
  }

  private static String code(Place place) {
    try {
      return Files.readAllLines(Path.of(place.path()))
          .get(place.line() - 1)
          .replaceFirst("//.*", "")
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
