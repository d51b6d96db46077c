package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.RENEWALS;
import static dev.idemlint.hosts.Project.SERVICE_CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The javac plugin and the command under Gradle, without the Gradle plugin. */
@ExtendWith(GradleDaemon.class)
@ResourceLock("gradle")
class GradleIT {
  private static final String FINDING = "Checkout.java:12: error: [UnstableKeyInRetry]";

  private final Tool gradle = Tool.gradle();
  @TempDir Path temporary;

  @Test
  void theJavacPluginSeesAHelperThatIsNotCompiledAgain() throws Exception {
    Project service =
        Project.service(temporary).withScript(Page.GRADLE.recipe("kotlin", "-Xplugin:Idemlint"));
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
  void aChangedBodyInAnotherProjectCompilesItsCallersAgain() throws Exception {
    Project shop = Project.shop(temporary);
    shop.write(
        "gateway/build.gradle.kts",
        "plugins { java }\n" + Page.GRADLE.recipe("kotlin", "-Xplugin:Idemlint"));
    shop.write("gateway/src/main/java/shop/gateway/Topups.java", Project.TOPUPS);
    shop.mendCheckout();
    shop.replace(Project.KEYS, "UUID.randomUUID()", "System.getenv(\"ORDER\")");
    shop.write("idemlint.toml", "[rules]\nSharedIdempotencyKey = \"off\"\n");
    shop.run(gradle, "gradle compileJava").passes();
    shop.replace(Project.KEYS, "System.getenv(\"ORDER\")", "UUID.randomUUID()");
    shop.run(gradle, "gradle compileJava").fails().contains("Topups.java:6: error: [Unstable");
  }

  /** The manual gave this recipe before there was a plugin, so builds have it. */
  @Test
  void aTaskThatRunsTheCommandCoversKotlin() throws Exception {
    Project shop =
        Project.shop(temporary)
            .withKotlin()
            .withScript(
                """
                apply(plugin = "base")
                repositories {
                    mavenLocal { content { includeGroup("dev.idemlint") } }
                    mavenCentral()
                }
                val idemlint = configurations.create("idemlint")
                dependencies { idemlint("dev.idemlint:idemlint-cli:0.1.0") }
                tasks.register<JavaExec>("idemlint") {
                    dependsOn(allprojects.map { it.tasks.named { name -> name == "classes" } })
                    classpath = idemlint
                    mainClass = "dev.idemlint.cli.Main"
                    args("check", "--built", ".")
                }
                tasks.named("check") { dependsOn("idemlint") }
                """);
    shop.run(gradle, "gradle check").fails().contains("Checkout.java:15", "Renewals.kt:10");

    shop.mendCheckout();
    shop.replace(RENEWALS, "\"renewal-${UUID.randomUUID()}\"", "key");
    shop.run(gradle, "gradle check").passes().contains("payment write");
  }
}
