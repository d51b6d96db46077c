package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.CHECKOUT;
import static dev.idemlint.hosts.Project.KEYS;
import static dev.idemlint.hosts.Project.RENEWALS;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The Gradle plugin as the README applies it: what it reads, and what its caches notice. */
@ExtendWith(GradleDaemon.class)
@ResourceLock("gradle")
class GradlePluginIT {
  static final String FINDING = "Checkout.java:15: error: [UnstableKeyInRetry]";
  private static final String CHECK = "gradle idemlintCheck --configuration-cache ";

  private final Tool gradle = Tool.gradle();
  @TempDir Path temporary;
  private Project shop;

  @BeforeEach
  void copyTheShop() throws Exception {
    shop = Project.shop(temporary).withGradlePlugin();
  }

  @Test
  void checksJavaAndKotlinAsPartOfCheck() throws Exception {
    String check =
        Page.GRADLE.recipe("sh", "gradle check").strip()
            + " --configuration-cache --parallel --warning-mode=fail";
    shop.withKotlin()
        .run(gradle, CHECK)
        .fails()
        .contains("Renewals.kt:10")
        .doesNotContain("compileKotlin");
    shop.run(gradle, check)
        .fails()
        .contains(shop.folder().toString(), FINDING, "Renewals.kt:10: error: [UnstableKeyInRetry]")
        .doesNotContain("Probe.java");

    shop.mendCheckout();
    shop.run(gradle, check).fails().contains("Reusing configuration cache", "Renewals.kt:10");
    shop.replace(RENEWALS, "\"renewal-${UUID.randomUUID()}\"", "key");
    shop.run(gradle, check).passes().contains("1 payment write", ":renewals:compileKotlin");
    shop.run(gradle, check).passes().contains(":idemlintCheck UP-TO-DATE");
    shop.write("gateway/src/main/resources/application.yml", "shop: open\n");
    shop.run(gradle, check).passes().contains("1 payment write");
  }

  @Test
  void anotherCheckoutTakesTheResultFromTheBuildCache() throws Exception {
    shop.replace(
        "settings.gradle.kts",
        "// more projects",
        "buildCache { local { directory = rootDir.resolveSibling(\"cache\") } }");
    shop.write("idemlint.toml", "[rules]\nUnstableKeyInRetry = \"warning\"\n");
    Project other = Project.copy(shop.folder(), temporary.resolve("other"));
    shop.run(gradle, CHECK + "--build-cache").passes().contains("Checkout.java:15: warning:");
    other.run(gradle, CHECK + "--build-cache").passes().contains(":idemlintCheck FROM-CACHE");
    assertThat(other.path("build/reports/idemlint/check/idemlint.txt"))
        .content()
        .contains(CHECKOUT)
        .doesNotContain(shop.folder().toString());

    Files.delete(other.path("idemlint.toml"));
    other.run(gradle, CHECK + "--build-cache").fails().contains(FINDING);
  }

  @Test
  void aBaselineThatOnlyTheConfigurationNamesIsAnInput() throws Exception {
    shop.write("idemlint.toml", "baseline = \"accepted.json\"\n");
    shop.mendCheckout();
    shop.run(gradle, "gradle idemlintBaseline; cp accepted.json empty.json").passes();
    shop.replace(CHECKOUT, "charge(cents, key)", "charge(cents, Keys.next())");
    shop.run(gradle, CHECK + "idemlintBaseline").passes().contains("1 in the baseline");
    shop.run(gradle, "cp empty.json accepted.json; " + CHECK).fails().contains(FINDING);
  }

  @Test
  void aTestThatBecomesProductionCodeIsChecked() throws Exception {
    shop.mendCheckout();
    shop.run(gradle, CHECK).passes();
    shop.run(gradle, "mv gateway/src/test/java/shop/gateway/* gateway/src/main/java/shop/gateway")
        .passes();
    shop.run(gradle, CHECK).fails().contains("Probe.java:10: error");
  }

  @Test
  void followsAKeyIntoADependency() throws Exception {
    shop.replace("settings.gradle.kts", "include(\"keys\", ", "includeBuild(\"keys\")\ninclude(");
    shop.replace("build.gradle.kts", "project(\":keys\")", "\"shop:keys:1\"");
    shop.write("keys/settings.gradle.kts", "");
    shop.write("keys/build.gradle.kts", "plugins { java }\ngroup = \"shop\"\n");
    shop.write("idemlint.toml", "[rules]\nSharedIdempotencyKey = \"off\"\n");
    shop.replace(KEYS, "UUID.randomUUID()", "System.getenv(\"ORDER\")");
    shop.run(gradle, CHECK).passes();
    shop.replace(KEYS, "System.getenv(\"ORDER\")", "UUID.randomUUID()");
    shop.run(gradle, CHECK).fails().contains(FINDING);
  }

  @Test
  void takesTheEncodingAndGeneratedSourcesFromTheBuild() throws Exception {
    shop.run("mv keys/src/main/java keys/templates").passes();
    Path template = shop.path("keys/templates/shop/keys/Keys.java");
    Files.writeString(template, Files.readString(template), UTF_16LE);
    shop.write(
        "keys/build.gradle.kts",
        """
        plugins { java }
        val generate by tasks.registering(Copy::class) {
            from("templates")
            into(layout.buildDirectory.dir("generated/keys"))
        }
        sourceSets.main { java.srcDir(generate) }
        tasks.compileJava { options.encoding = "UTF-16LE" }
        """);
    shop.run(gradle, "gradle :gateway:check --configure-on-demand")
        .fails()
        .contains(":keys:generate", FINDING);
  }

  @Test
  void aProjectWithoutSourceSetsIsCheckedFromItsFolder() throws Exception {
    shop.replace("build.gradle.kts", "subprojects {", "configure(listOf(project(\":keys\"))) {");
    shop.replace("build.gradle.kts", "project(\":checkout\") {", "// ");
    shop.replace("build.gradle.kts", "project(\":gateway\") {", "// ");
    shop.run(gradle, CHECK).fails().contains(FINDING).doesNotContain("Probe.java");
  }

  @Test
  void nothingPassesUnchecked() throws Exception {
    shop.write("keys/src/main/java/Broken.java", Project.UNPARSABLE);
    shop.run(gradle, CHECK + "-Pidemlint.failOnViolation=false")
        .fails()
        .contains("Broken.java", "could not be analysed");
    shop.run(gradle, CHECK + "-Pidemlint.failOnViolation=ture").fails().contains("'ture'");
    shop.run(gradle, "IDEMLINT_JAVA_OPTS=-Xmx1k " + CHECK).fails().contains("was not checked");
    shop.run(gradle, CHECK + "-Pidemlint.skip").passes().contains("The check is skipped.");
  }

  @Test
  void runsOnTheOldestGradleFromAGroovyScript() throws Exception {
    Project service = Project.service(temporary);
    service.run("rm *.kts").passes();
    service.write("settings.gradle", "pluginManagement { repositories { mavenLocal() } }");
    service.write(
        "build.gradle",
        """
        plugins { id 'java'; id 'dev.idemlint' version '0.1.0' }
        idemlint { excludes = ['**/legacy/**'] }
        """);
    service
        .run(Tool.oldestGradle(), CHECK + "--no-daemon -Pidemlint.format=json")
        .fails()
        .contains("Checkout.java:12: error: [UnstableKeyInRetry]");
  }

  @Test
  void belongsInTheRootProject() throws Exception {
    String plugins = Page.README.recipe("kotlin", "plugins {");
    shop.replace("build.gradle.kts", plugins, "");
    shop.write("gateway/build.gradle.kts", plugins);
    shop.run(gradle, "gradle check").fails().contains("to the root project, not to :gateway");
  }
}
