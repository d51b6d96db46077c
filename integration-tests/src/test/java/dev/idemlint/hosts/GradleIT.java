package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.RENEWALS;
import static dev.idemlint.hosts.Project.SERVICE_CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Gradle recipes of the README and of docs/gradle.md. */
class GradleIT {
  private static final String FINDING = "Checkout.java:12: error: [UnstableKeyInRetry]";

  private static Tool gradle;
  @TempDir Path temporary;

  @BeforeAll
  static void findGradle() {
    gradle = Tool.gradle();
  }

  /** The tests have a Gradle home of their own, so this stops no other daemon. */
  @AfterAll
  static void stopTheDaemon(@TempDir Path anywhere) throws Exception {
    if (gradle != null) {
      Project.service(anywhere).run(gradle, "gradle --stop").passes();
    }
  }

  @Test
  void theJavacPluginSeesAHelperThatIsNotCompiledAgain() throws Exception {
    Project service =
        Project.service(temporary).withScript(Page.README.recipe("kotlin", "-Xplugin:Idemlint"));
    service.replace(SERVICE_CHECKOUT, "Keys.next()", "key");
    service.run(gradle, "gradle compileJava").passes();
    Path helper = service.path("build/classes/java/main/shop/Keys.class");
    FileTime compiled = Files.getLastModifiedTime(helper);

    service.replace(SERVICE_CHECKOUT, "Key(key)", "Key(Keys.next())");
    service
        .run(gradle, "gradle compileJava --info")
        .fails()
        .contains(FINDING)
        .doesNotContain("Full recompilation");
    assertThat(Files.getLastModifiedTime(helper)).isEqualTo(compiled);

    service.run(gradle, "gradle compileJava").fails().contains(FINDING);
  }

  @Test
  void aChangedConfigurationCompilesAgain() throws Exception {
    Project service =
        Project.service(temporary).withScript(Page.GRADLE.recipe("kotlin", "-Xplugin:Idemlint"));
    service.write("idemlint.toml", "[rules]\nUnstableKeyInRetry = \"warning\"\n");
    service.run(gradle, "gradle compileJava").passes().contains("warning: [UnstableKeyInRetry]");
    Files.delete(service.path("idemlint.toml"));
    service.run(gradle, "gradle compileJava").fails().contains(FINDING);
  }

  @Test
  void theWholeProjectCheckCoversKotlin() throws Exception {
    Project shop = Project.shop(temporary).withScript(Page.README.recipe("kotlin", "JavaExec"));
    String check = Page.GRADLE.recipe("sh", "gradle check");
    shop.run(gradle, check).fails().contains("Checkout.java:15", "Renewals.kt:10");

    shop.mendCheckout();
    shop.replace(RENEWALS, "\"renewal-${UUID.randomUUID()}\"", "key");
    shop.run(gradle, check).passes().contains("payment write");

    // As after a change of branch and back: the file is newer, and Gradle sees nothing to compile.
    Files.setLastModifiedTime(shop.path(RENEWALS), FileTime.from(Instant.now()));
    shop.run(gradle, check).passes().contains("compileKotlin UP-TO-DATE");
    shop.run(gradle, Page.GRADLE.recipe("sh", "audit")).passes().contains("StripeGateway.java");
  }
}
