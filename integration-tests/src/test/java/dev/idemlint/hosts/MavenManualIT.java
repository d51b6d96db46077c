package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.CHECKOUT;
import static dev.idemlint.hosts.Project.CHECKOUT_FINDING;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The recipes of docs/maven.md. */
@ResourceLock("mvn")
class MavenManualIT {
  private Project shop;

  @BeforeEach
  void copyTheShop(@TempDir Path temporary) throws Exception {
    shop = Project.shop(temporary).withPlugin(Page.MAVEN.recipe("xml", "idemlint-maven-plugin"));
  }

  @Test
  void checks() throws Exception {
    follow("idemlint-maven-plugin").fails().contains(CHECKOUT_FINDING);
  }

  @Test
  void writesSeveralReports() throws Exception {
    follow("idemlint.format").fails();
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Checkout.java:15");
    assertThat(shop.path("target/idemlint.sarif")).content().contains('"' + CHECKOUT + '"');
    assertThat(shop.path("target/idemlint.html")).content().contains("UnstableKeyInRetry");
  }

  @Test
  void audits() throws Exception {
    follow("idemlint:audit").passes().contains("StripeGateway.java", "fresh");
  }

  @Test
  void aBaselineHidesOnlyTheOldFindings() throws Exception {
    follow("idemlint:baseline").passes();
    shop.replace(
        CHECKOUT,
        "@Retry",
        "@Retry void tip(long cents) { gateway.charge(cents, Keys.next()); }\n@Retry");
    shop.run(
            Tool.maven(),
            "mvn idemlint:check -Didemlint.baseline=idemlint-baseline.json -Didemlint.format=json")
        .fails();
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Checkout.java:13");
  }

  @Test
  void fixes() throws Exception {
    shop.retryInALoop();
    follow("idemlint:fix").passes().containsPattern("\\+ +String \\w+ = UUID.randomUUID");
    shop.run(Tool.maven(), "mvn verify").passes();
  }

  @Test
  void reportsOnlyWhatABranchBringsIn() throws Exception {
    shop.committed().write("gateway/src/main/java/shop/gateway/Topups.java", Project.TOPUPS);
    follow("idemlint.since").fails().contains("Topups.java:[6,").doesNotContain(CHECKOUT_FINDING);
    shop.run(Tool.maven(), "mvn idemlint:check -Didemlint.since=origin/absent")
        .fails()
        .contains("origin/absent")
        .doesNotContain("a bug");
  }

  @Test
  void describesItsGoals() throws Exception {
    follow("idemlint:help").passes().contains("idemlint:check", "failOn", "lowest severity");
  }

  @Test
  void noRecipeIsLeftOut() throws Exception {
    Page.MAVEN.hasOnlyCommandsWith(
        "idemlint-maven-plugin",
        "idemlint.format",
        "idemlint:audit",
        "idemlint:baseline",
        "idemlint:fix",
        "idemlint:help",
        "idemlint.since");
  }

  private Build follow(String recipe) throws Exception {
    return shop.run(Tool.maven(), Page.MAVEN.recipe("sh", recipe));
  }
}
