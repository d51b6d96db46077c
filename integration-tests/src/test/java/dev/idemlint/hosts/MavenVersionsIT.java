package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.CHECKOUT_FINDING;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The README's gate on each line of Maven, which differ in how they run a reactor. */
@ResourceLock("mvn")
class MavenVersionsIT {
  @TempDir Path temporary;

  @ParameterizedTest
  @ValueSource(strings = {"3.8", "3.9", "4"})
  void findsAFaultAcrossModulesHoweverTheBuildIsRun(String line) throws Exception {
    Tool maven = Tool.maven(line);
    Project shop = Project.shop(temporary).withGate();

    shop.run(maven, "mvn verify -T4 -Didemlint.format=json")
        .fails()
        .containsOnlyOnce(CHECKOUT_FINDING)
        .contains("[ERROR] " + shop.path("checkout/src/main/java/shop/checkout/Checkout.java"))
        .contains("Keys.java:7", "StripeGateway.java:13")
        .doesNotContain("Probe.java", "thread-safe");
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Checkout.java:15");
    assertThat(shop.path("checkout/target/idemlint.json")).doesNotExist();

    // This is the command that Maven advises after that failure.
    shop.run(maven, "mvn verify -rf :reports").fails().containsOnlyOnce(CHECKOUT_FINDING);

    shop.run(
            maven,
            "rm target/idemlint.json; mvn idemlint:check -pl checkout -Didemlint.format=json")
        .fails();
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Checkout.java:15");

    shop.mendCheckout();
    shop.run(maven, "mvn verify").passes().contains("1 payment write");
  }

  @Test
  void resumingOnMaven4FailsAgain() throws Exception {
    Project shop = Project.shop(temporary).withGate();
    shop.run(Tool.maven("4"), "mvn verify").fails();
    shop.run(Tool.maven("4"), "mvn verify -r").fails().contains(CHECKOUT_FINDING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3.8", "4"})
  void runsByItsCoordinatesOnAnUnchangedPom(String line) throws Exception {
    Project.shop(temporary)
        .run(Tool.maven(line), Page.README.recipe("sh", "idemlint-maven-plugin"))
        .fails()
        .containsOnlyOnce(CHECKOUT_FINDING);
  }
}
