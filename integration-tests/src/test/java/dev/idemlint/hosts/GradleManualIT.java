package dev.idemlint.hosts;

import static dev.idemlint.hosts.GradlePluginIT.FINDING;
import static dev.idemlint.hosts.Project.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The plugin's recipes in docs/gradle.md. */
@ExtendWith(GradleDaemon.class)
@ResourceLock("gradle")
class GradleManualIT {
  private static final String REPORTS = "build/reports/idemlint/";

  private final Tool gradle = Tool.gradle();
  private Project shop;

  @BeforeEach
  void copyTheShop(@TempDir Path temporary) throws Exception {
    shop = Project.shop(temporary).withGradlePlugin();
    shop.write("gradle.properties", "org.gradle.configuration-cache=true\n");
  }

  @Test
  void takesItsOptionsFromTheScripts() throws Exception {
    shop.withScript(Page.GRADLE.recipe("kotlin", "failOn"));
    shop.write("idemlint.toml", "[rules]\nUnstableKeyInRetry = \"warning\"\n");
    shop.write("gateway/src/main/java/shop/legacy/Topups.java", Project.TOPUPS);
    shop.run(gradle, "gradle idemlintCheck").fails().contains("1 finding to mend");
    assertThat(shop.path(REPORTS + "check/idemlint.sarif")).content().contains(CHECKOUT);

    shop.write("checkout/build.gradle.kts", Page.GRADLE.recipe("kotlin", "skip"));
    shop.run(gradle, "gradle idemlintCheck").passes().contains("1 payment write");
    shop.run(gradle, "gradle idemlintCheck -Pidemlint.includeTests").fails().contains("Probe.java");
  }

  @Test
  void writesSeveralReports() throws Exception {
    follow("idemlint.format").fails().contains(FINDING);
    assertThat(shop.findings(REPORTS + "check/idemlint.json"))
        .containsExactly("UnstableKeyInRetry Checkout.java:15");
    assertThat(shop.path(REPORTS + "check/idemlint.html")).content().contains("UnstableKeyInRetry");
  }

  @Test
  void audits() throws Exception {
    follow("idemlintAudit").passes().contains("StripeGateway.java", "fresh");
    assertThat(shop.path(REPORTS + "audit/idemlint-audit.txt")).content().contains("fresh");
  }

  @Test
  void aBaselineHidesOnlyTheOldFindings() throws Exception {
    follow("idemlintBaseline").passes().contains("Accepted 1 finding", "Dropped 0 stale");
    shop.write("gateway/src/main/java/shop/gateway/Topups.java", Project.TOPUPS);
    shop.run(gradle, "gradle idemlintCheck -Pidemlint.baseline=idemlint-baseline.json")
        .fails()
        .contains("Topups.java:6")
        .doesNotContain(FINDING);
  }

  @Test
  void fixes() throws Exception {
    shop.retryInALoop();
    follow("idemlintFix")
        .passes()
        .containsPattern("\\+ +String \\w+ = UUID.randomUUID")
        .contains("Would fix 1 finding.", "Fixed 1 finding.", "no findings");
  }

  @Test
  void reportsOnlyWhatABranchBringsIn() throws Exception {
    shop.committed().write("gateway/src/main/java/shop/gateway/Topups.java", Project.TOPUPS);
    follow("idemlint.since").fails().contains("Topups.java:6").doesNotContain(FINDING);

    // From here on only the ref moves, and no file changes.
    shop.run("git branch before").passes();
    shop.committed();
    follow("idemlint.since").passes();
    shop.run("git update-ref refs/remotes/origin/main before").passes();
    follow("idemlint.since").fails().contains("Topups.java:6");
  }

  @Test
  void noRecipeIsLeftOut() throws Exception {
    Page.GRADLE.hasOnlyCommandsWith(
        "gradle check",
        "idemlint.format",
        "idemlintAudit",
        "idemlintBaseline",
        "idemlintFix",
        "idemlint.since");
  }

  private Build follow(String recipe) throws Exception {
    return shop.run(gradle, Page.GRADLE.recipe("sh", recipe));
  }
}
