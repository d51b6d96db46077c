package dev.idemlint.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.checker.Project.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the javac plugin and the Error Prone checks must both do. */
abstract class HostContract {
  static final String FAULT = "Billing.java:6 [UnstableKeyInRetry] ";

  @TempDir Path folder;
  Project project;

  /** The compiler's options that switch the host on, with one of idemlint's options or "". */
  abstract List<String> options(String option);

  @BeforeEach
  void createProject() throws IOException {
    project = new Project(folder.resolve("my café"));
  }

  Outcome check(List<Path> files, String option, String... more) throws IOException {
    return project.compile(
        files, Stream.concat(options(option).stream(), Stream.of(more)).toArray(String[]::new));
  }

  Outcome check(List<Path> files) throws IOException {
    return check(files, "");
  }

  static void assertOnly(Outcome outcome, String start) {
    assertThat(outcome.messages()).singleElement().asString().startsWith(start);
    assertThat(outcome.passed()).isEqualTo(!start.startsWith("ERROR"));
  }

  static void assertClean(Outcome outcome) {
    assertThat(outcome).isEqualTo(new Outcome(true, List.of()));
  }

  @Test
  void failsWithTheTraceAndWritesNoClassFile() throws IOException {
    Outcome outcome = check(project.writeShop(Shop.FAULTY));
    assertOnly(outcome, "ERROR " + FAULT);
    assertThat(outcome.messages().get(0))
        .contains("at Ids.java line 3: ", "at StripeGateway.java line ")
        .contains("(see rules.md#unstablekeyinretry)");
    assertThat(project.classes()).isEmptyDirectory();
  }

  @Test
  void followsValuesIntoFilesThatComeEarlier() throws IOException {
    List<Path> files = project.writeShop(Shop.FAULTY);
    Collections.reverse(files);
    assertOnly(check(files), "ERROR " + FAULT);
    assertThat(project.classes()).isEmptyDirectory();
  }

  @Test
  void passesOnceTheKeyIsAParameter() throws IOException {
    assertClean(check(project.writeShop(Shop.FIXED)));
  }

  @Test
  void needsNoDebugInformationOrParticularLineEnds() throws IOException {
    String source = Shop.FAULTY.replace("\n", "\r\n").replace("  ", "\t");
    assertOnly(check(project.writeShop(source), "", "-g:none"), "ERROR " + FAULT);
  }

  @ParameterizedTest
  @CsvSource({"@Retry, UnstableKeyInRetry", "@Retry, idemlint", "public class, idemlint"})
  void honoursSuppressWarnings(String before, String name) throws IOException {
    String annotation = "@SuppressWarnings({\"other\", \"" + name + "\"}) ";
    assertClean(check(project.writeShop(Shop.FAULTY.replace(before, annotation + before))));
  }

  @Test
  void anotherRulesSuppressionHidesNothing() throws IOException {
    String source = Shop.FAULTY.replace("@Retry", "@SuppressWarnings(\"FragileRetry\") @Retry");
    assertOnly(check(project.writeShop(source)), "ERROR " + FAULT);
  }

  @Test
  void readsSeveritiesAndExcludesFromTheConfiguration() throws IOException {
    List<Path> files = project.writeShop(Shop.FAULTY);
    project.configure("[rules]\nUnstableKeyInRetry = \"warning\"");
    assertOnly(check(files), "WARNING " + FAULT);
    assertOnly(check(files, "UnstableKeyInRetry=error"), "ERROR " + FAULT);
    project.configure("exclude = [\"**/Billing.java\"]");
    assertClean(check(files));
  }

  @Test
  void aMistakeInTheSetUpIsOneError() throws IOException {
    List<Path> files = project.writeShop(Shop.FIXED);
    assertThat(check(files, "UnstableKey=off").messages())
        .singleElement()
        .asString()
        .contains("ERROR", "[idemlint] `UnstableKey` is not an option");
    project.configure("[rules");
    assertThat(check(files).messages())
        .singleElement()
        .asString()
        .contains("ERROR", "idemlint.toml:1");
  }

  @Test
  void leavesTestSourcesOutUnlessAsked() throws IOException {
    project.compile(project.write("main", Shop.GATEWAY, Shop.IDS, Shop.STRIPE_GATEWAY));
    List<Path> tests = project.write("test", Shop.FAULTY);
    assertClean(check(tests));
    assertOnly(check(tests, "tests=true"), "ERROR " + FAULT);
  }

  @Test
  void findsTheFaultWhenOnlyTheCallerIsCompiledAgain() throws IOException {
    assertClean(check(project.writeShop(Shop.FIXED)));
    assertOnly(check(project.write("main", Shop.FAULTY)), "ERROR " + FAULT);
  }

  @Test
  void findsTheFaultWhenOnlyACalleeIsCompiledAgain() throws IOException {
    assertClean(check(project.writeShop(Shop.FIXED)));
    String fresh = Shop.STRIPE_GATEWAY.replace("Key(key)", "Key(Ids.next())");
    Outcome outcome = check(project.write("main", fresh));
    assertOnly(outcome, "ERROR StripeGateway.java:");
    assertThat(outcome.messages().get(0)).contains("The code to change is at Billing.java line 6");

    project.write("main", Shop.FIXED.replace("@Retry", "@SuppressWarnings(\"idemlint\") @Retry"));
    assertClean(check(project.write("main", fresh)));
  }

  @Test
  void followsFilesThatJavacFindsOnTheSourcePath() throws IOException {
    List<Path> files =
        project.writeShop(Shop.FAULTY.replace("Gateway gateway", "StripeGateway gateway"));
    String root = files.get(0).getParent().getParent().toString();
    assertOnly(check(files.subList(0, 1), "", "-sourcepath", root), "ERROR " + FAULT);
  }

  @ParameterizedTest
  @CsvSource({"0, Gateway", "1000000, StripeGateway"})
  void followsValuesIntoAJar(int padding, String declaredType) throws IOException {
    Project library = new Project(folder.resolve("library"));
    library.compile(library.write("main", Shop.GATEWAY, Shop.IDS, Shop.STRIPE_GATEWAY));
    Path jar = folder.resolve("pay ments.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> classes = Files.list(library.classes().resolve("shop"))) {
      out.setLevel(0);
      for (Path file : classes.toList()) {
        out.putNextEntry(new ZipEntry("shop/" + file.getFileName()));
        Files.copy(file, out);
      }
      out.putNextEntry(new ZipEntry("padding"));
      out.write(new byte[padding]);
    }
    project.dependOn(jar);
    String source = Shop.FAULTY.replace("Gateway gateway", declaredType + " gateway");
    assertOnly(check(project.write("main", source)), "ERROR " + FAULT);
  }

  @Test
  void codeThatCannotBeReadFailsTheBuildAndSaysHowToGoOn() throws IOException {
    assertClean(check(project.writeShop(Shop.FIXED)));
    Path sender = project.classes().resolve("shop/StripeGateway.class");
    byte[] whole = Files.readAllBytes(sender);
    Files.write(sender, Arrays.copyOf(whole, whole.length - 60));
    List<Path> caller = project.write("main", Shop.FAULTY);

    Outcome outcome = check(caller);
    assertOnly(outcome, "ERROR Billing.java:1 [idemlint] ");
    assertThat(outcome.messages().get(0)).contains("StripeGateway", "incomplete=warning");
    assertOnly(check(caller, "incomplete=warning"), "WARNING Billing.java:1 [idemlint] ");
  }

  @Test
  void addsNothingToTheMessagesAboutCodeThatDoesNotCompile() throws IOException {
    String broken =
        Shop.FIXED.replace(
            "gateway.charge(cents, given);",
            """
            Missing m = new Missing(x -> y) { void f() {} };
            for (var i : m.all()) { gateway.charge(i.cents, unknown(Missing::new) + m.k[0]++); }
            try (var r = nothing()) { gateway.charge(cents, given); } catch (Lost e) { break; }
            """);
    List<Path> files = project.writeShop(broken);
    assertThat(check(files).messages()).isNotEmpty().isEqualTo(project.compile(files).messages());
  }

  @Test
  void copesWithTheLargestCodeThatJavacTakes() throws InterruptedException, ExecutionException {
    String sum = "given" + " + cents".repeat(5_000);
    String chain = "if (cents == 0) {}" + " else if (cents == 1) { cents++; }".repeat(2_000);
    String source = Shop.FAULTY.replace("next());", "next() + " + sum + "); " + chain);
    FutureTask<Outcome> build = new FutureTask<>(() -> check(project.writeShop(source)));
    // javac itself needs more than the usual stack for this.
    new Thread(null, build, "javac", 64 << 20).start();
    assertOnly(build.get(), "ERROR " + FAULT);
  }

  @Test
  void findsTheFaultWhenOnlyAHelperThatUsesNoOtherClassIsCompiledAgain() throws IOException {
    String steady = "package shop;\npublic class Ids { static String of(String a) { return a; } }";
    String billing = Shop.FIXED.replace("cents, given)", "cents, Ids.of(given))");
    assertClean(check(project.write("main", billing, Shop.GATEWAY, Shop.STRIPE_GATEWAY, steady)));

    String fresh = steady.replace("return a", "return a + System.nanoTime()");
    assertOnly(check(project.write("main", fresh)), "ERROR Ids.java:2 [UnstableKeyInRetry]");
  }

  @Test
  void givesEachFileTheConfigurationNearestToIt() throws IOException {
    Project other = new Project(folder.resolve("another"));
    other.configure("[rules]\nUnstableKeyInRetry = \"off\"\n[[stable]]\ncalls = \"shop.Ids#next\"");
    List<Path> files = project.writeShop(Shop.FAULTY);
    files.addAll(other.write("main", Shop.FAULTY.replace("Billing", "Another")));

    assertOnly(check(files), "ERROR " + FAULT);
  }
}
