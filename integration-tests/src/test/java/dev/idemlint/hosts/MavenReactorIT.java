package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.CHECKOUT;
import static dev.idemlint.hosts.Project.CHECKOUT_FINDING;
import static dev.idemlint.hosts.Project.RENEWALS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** A green build means that the code was checked, whichever modules the build holds. */
@ResourceLock("mvn")
class MavenReactorIT {
  private Tool maven;
  private Project shop;

  @BeforeEach
  void copyTheShop(@TempDir Path temporary) throws Exception {
    maven = Tool.maven();
    shop = Project.shop(temporary).withGate();
  }

  @Test
  void aSelectionAnswersForTheFaultsThatPassThroughIt() throws Exception {
    shop.run(maven, "mvn idemlint:check -pl gateway").fails().contains(CHECKOUT_FINDING);
    shop.run(maven, "mvn idemlint:check -pl reports").passes().doesNotContain(CHECKOUT_FINDING);
  }

  @Test
  void modulesOutsideTheRunNeedOnlyTheirClassFiles() throws Exception {
    shop.run(maven, "mvn compile; rm -r keys/src gateway/src; mvn idemlint:check -pl checkout")
        .fails()
        .contains(CHECKOUT_FINDING);
  }

  @Test
  void aModuleBuiltAloneReadsItsSiblingsAsDependencies() throws Exception {
    shop.write("gateway/src/main/java/shop/gateway/Topups.java", Project.TOPUPS);
    shop.run(maven, "mvn install -Didemlint.skip").passes().contains("skipped");
    shop.run(maven, "cd gateway; mvn verify")
        .fails()
        .contains("Topups.java:[6,")
        .doesNotContain(CHECKOUT_FINDING);
  }

  @Test
  void aBaselineFromOneModuleKeepsWhatThatRunCannotJudge() throws Exception {
    shop.write("idemlint.toml", "baseline = \"accepted.json\"\n");
    shop.committed().run(maven, "mvn idemlint:baseline -pl reports").passes();
    String accepted = Files.readString(shop.path("accepted.json"));
    assertThat(accepted).contains("Checkout");

    // Alone, this module has the retry but not the payment.
    shop.run(
            maven,
            """
            mvn install -pl keys -am -Didemlint.skip
            cd checkout
            mvn idemlint:baseline -Didemlint.prune
            mvn idemlint:baseline
            """)
        .passes();
    assertThat(shop.path("accepted.json")).hasContent(accepted);
  }

  @Test
  void eachModuleHasTheConfigurationAndTheBaselineNearestToIt() throws Exception {
    shop.write("idemlint.toml", "baseline = \"accepted.json\"\n");
    shop.write("gateway/idemlint.toml", "include-tests = true\nbaseline = \"own.json\"\n");
    shop.run(maven, "mvn idemlint:baseline idemlint:check").passes().contains("2 in the baseline");
    assertThat(shop.path("accepted.json")).content().contains("Checkout").doesNotContain("Probe");
    assertThat(shop.path("gateway/own.json"))
        .content()
        .contains("Probe")
        .doesNotContain("Checkout");
  }

  @Test
  void noModuleIsInstalledBeforeTheCheck() throws Exception {
    shop.run(maven, "mvn install -T4")
        .fails()
        .containsOnlyOnce(CHECKOUT_FINDING)
        .doesNotContainPattern("Installing .*\\.jar");

    shop.mendCheckout();
    shop.write("reports/src/main/java/Broken.java", Project.UNPARSABLE);
    shop.replace("pom.xml", "<build>", "<build><defaultGoal>install</defaultGoal>");
    shop.run(maven, "mvn")
        .fails()
        .contains("could not be analysed")
        .doesNotContainPattern("Installing .*\\.jar");
  }

  @Test
  void aModuleThatSwitchesTheExecutionOffIsNotWaitedFor() throws Exception {
    shop.replace(
        "reports/pom.xml",
        "<!-- settings -->",
        """
        <build><plugins><plugin>
          <groupId>dev.idemlint</groupId>
          <artifactId>idemlint-maven-plugin</artifactId>
          <executions><execution><phase>none</phase></execution></executions>
        </plugin></plugins></build>
        """);
    shop.run(maven, "mvn verify").fails().contains(CHECKOUT_FINDING);
  }

  @Test
  void aDependencyThatCannotBeResolvedFailsTheCheck() throws Exception {
    shop.mendCheckout();
    shop.replace(
        "keys/pom.xml",
        "<!-- settings -->",
        """
        <dependencies><dependency>
          <groupId>shop</groupId><artifactId>absent</artifactId><version>1</version>
        </dependency></dependencies>
        """);
    shop.run(maven, "mvn idemlint:check -pl reports").passes();
    shop.run(maven, "mvn --offline idemlint:check -pl checkout")
        .fails()
        .contains("was not checked", "shop:absent:jar:1");
  }

  @Test
  void modulesFromTheBuildCacheHideNoFault() throws Exception {
    shop.write(
        ".mvn/extensions.xml",
        """
        <extensions><extension>
          <groupId>org.apache.maven.extensions</groupId>
          <artifactId>maven-build-cache-extension</artifactId>
          <version>1.2.0</version>
        </extension></extensions>
        """);
    String verify = "mvn verify -Dmaven.build.cache.location=\"$PWD/../cache\"";
    shop.mendCheckout();
    shop.run(maven, verify).passes().contains("1 payment write");
    shop.replace(CHECKOUT, "charge(cents, key)", "charge(cents, Keys.next())");
    shop.run(maven, verify).fails().contains("Found cached build", CHECKOUT_FINDING);
  }

  @Test
  void checksKotlinFromItsSourcesBeforeAnythingIsInstalled() throws Exception {
    shop.withKotlin().mendCheckout();
    shop.run(maven, "mvn install -Didemlint.format=json")
        .fails()
        .contains(shop.path(RENEWALS) + ":[10,")
        .doesNotContainPattern("Installing .*\\.jar");
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Renewals.kt:10");

    // The class files of this build must not stand in for the source, however old it looks.
    shop.replace(RENEWALS, "\"renewal-${UUID.randomUUID()}\"", "key");
    shop.run(maven, "mvn verify").passes();
    shop.replace(RENEWALS, "(cents, key)", "(cents, \"renewal-${UUID.randomUUID()}\")");
    shop.run(maven, "touch -t 200001010000 " + RENEWALS + "; mvn idemlint:check -pl gateway")
        .fails()
        .contains("Renewals.kt:[10,");
  }
}
