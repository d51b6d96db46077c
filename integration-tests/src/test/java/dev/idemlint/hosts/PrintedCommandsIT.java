package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.SERVICE_CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Runs the shell commands of every page, one by one, so that a new one is tested without being
 * asked for. Each runs in the fresh clone if it names a part of it, and else in a faulty project.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@ResourceLock("mvn")
class PrintedCommandsIT {
  private static final String RULE = "UnstableKeyInRetry";

  /** The commands that are not run here, each with what runs it. */
  private static final Map<String, String> RUN_ELSEWHERE =
      Map.of(
          "mvn verify( -f samples)?|samples/demo|editors/test|\\.ci/\\w+", ".ci/run",
          "mvn install .*", "FreshClone",
          "mvn .*idemlint-maven-plugin.*", "MavenVersionsIT",
          "javac .*", "javacAloneFailsTheCompilation",
          "\\(cd editors/vscode .*|code --install-extension .*", "editors/test, with code-server",
          "benchmarks/run.*", "nothing: timings need an idle machine");

  private static final Pattern IN_THE_CLONE =
      Pattern.compile("^\\./idemlint |\\$PWD/idemlint| -pl |cli/target");
  private static final Pattern A_CHECK = Pattern.compile("idemlint check(?! --help)");

  /** These may end with either status, as their options and the commands before them decide. */
  private static final Pattern MAY_PASS = Pattern.compile("baseline|--fail-on|--fix");

  @TempDir static Path home;
  @TempDir Path temporary;

  @Test
  @Order(1)
  void theFirstCommandBuildsAndPrintsTheFindingThatTheReadmeShows() throws Exception {
    Project clone = FreshClone.installed();
    clone.run("rm -rf cli/target").passes();
    run(clone, Page.README.commands().get(0))
        .fails()
        .contains("Building idemlint", Page.README.recipe("text", "error["));
  }

  @TestFactory
  @Order(2)
  List<DynamicTest> everyCommandDoesItsJob() throws Exception {
    List<DynamicTest> tests = new ArrayList<>();
    for (Page page : Page.all()) {
      List<String> commands =
          page.commands().stream()
              .filter(command -> RUN_ELSEWHERE.keySet().stream().noneMatch(command::matches))
              .toList();
      // These two pages have tests of their own, which look closer.
      if (commands.isEmpty() || List.of(Page.MAVEN, Page.GRADLE).contains(page)) {
        continue;
      }
      Project project = faultyBranch();
      for (String command : commands) {
        tests.add(dynamicTest(page.path() + ": " + command, () -> follow(command, project)));
      }
    }
    return tests;
  }

  @TestFactory
  @Order(3)
  List<DynamicTest> everyCiRecipeFailsAFaultyChange() throws Exception {
    // The archive is the one that the command's page has just built.
    Path archive = FreshClone.installed().path("cli/target/idemlint-0.1.0.tar.gz");
    String variables =
        """
        export IDEMLINT_URL=%s GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=summary.md
        export CI_MERGE_REQUEST_DIFF_BASE_SHA=$(git rev-parse origin/main)
        """
            .formatted(Tool.quoted(archive.toUri()));
    List<DynamicTest> tests = new ArrayList<>();
    for (String yaml : Page.CI.blocks("yaml")) {
      List<String> steps = steps(new Load(LoadSettings.builder().build()).loadFromString(yaml));
      assertThat(steps).as("the steps of %s", yaml).isNotEmpty();
      String script = variables + String.join("\n", steps);
      tests.add(
          dynamicTest(
              yaml.lines().findFirst().orElseThrow(),
              () -> findsTheFault(run(faultyBranch(), script))));
    }
    return tests;
  }

  @Test
  void javacAloneFailsTheCompilation() throws Exception {
    Project service = Project.service(temporary);
    Path checker = FreshClone.installed().path("checker/target/idemlint-checker-0.1.0.jar");
    service
        .run("mv src/main/java/shop src; mkdir lib; cp %s .".formatted(Tool.quoted(checker)))
        .passes();
    for (Class<?> library : List.of(com.stripe.Stripe.class, Retry.class)) {
      Path jar = Path.of(library.getProtectionDomain().getCodeSource().getLocation().toURI());
      Files.copy(jar, service.path("lib/" + jar.getFileName()));
    }
    findsTheFault(
        service.run("PATH=$JAVA_HOME/bin:$PATH\n" + Page.COMPILER.recipe("sh", "javac ")));
  }

  private static void follow(String command, Project project) throws Exception {
    Build build =
        run(IN_THE_CLONE.matcher(command).find() ? FreshClone.installed() : project, command);
    if (!A_CHECK.matcher(command).find()) {
      build.passes();
    } else if (MAY_PASS.matcher(command).find()) {
      assertThat(build.status()).as(build.log()).isIn(0, 1);
    } else {
      assertThat(build.status()).as(build.log()).isEqualTo(1);
      assertThat(build.log()).contains("1 error");
    }
  }

  private static void findsTheFault(Build build) {
    assertThat(build.status()).as(build.log()).isEqualTo(1);
    assertThat(build.log()).contains(RULE);
  }

  /** A checkout whose {@code origin/main} is sound, and whose work tree is not. */
  private Project faultyBranch() throws IOException, InterruptedException {
    Project service = Project.service(Files.createTempDirectory(temporary, "checkout"));
    service.replace(SERVICE_CHECKOUT, "Keys.next()", "key");
    service.committed().replace(SERVICE_CHECKOUT, "Key(key)", "Key(Keys.next())");
    return service;
  }

  /** With a home folder of its own, and the clone's launcher on the path. */
  private static Build run(Project project, String commands) throws Exception {
    return project.run(
        Tool.maven(),
        "unset XDG_CACHE_HOME; export HOME=%s PATH=%s:\"$PATH\"\n%s"
            .formatted(Tool.quoted(home), Tool.quoted(FreshClone.installed().folder()), commands));
  }

  /** What GitHub, GitLab or pre-commit would hand to a shell. */
  private static List<String> steps(Object yaml) {
    List<String> steps = new ArrayList<>();
    if (yaml instanceof List<?> list) {
      list.forEach(element -> steps.addAll(steps(element)));
    } else if (yaml instanceof Map<?, ?> map) {
      map.forEach(
          (key, value) -> {
            if (!List.of("run", "script", "entry").contains(key.toString())) {
              steps.addAll(steps(value));
            } else if (value instanceof List<?> lines) {
              lines.forEach(line -> steps.add(line.toString()));
            } else {
              steps.add(value.toString());
            }
          });
    }
    return steps;
  }
}
