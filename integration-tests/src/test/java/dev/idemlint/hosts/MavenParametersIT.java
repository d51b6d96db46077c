package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.CHECKOUT;
import static dev.idemlint.hosts.Project.CHECKOUT_FINDING;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The gate's parameters, and what it takes from the POM. */
@ResourceLock("mvn")
class MavenParametersIT {
  private Tool maven;
  private Project shop;

  @BeforeEach
  void copyTheShop(@TempDir Path temporary) throws Exception {
    maven = Tool.maven();
    shop = Project.shop(temporary).withGate();
  }

  @Test
  void theLevelDecidesWhatFails() throws Exception {
    check("-Didemlint.failOnViolation=false").passes().contains(CHECKOUT_FINDING);
    shop.write("idemlint.toml", "[rules]\nUnstableKeyInRetry = \"warning\"\n");
    check("").passes().contains("[WARNING] " + shop.path(CHECKOUT));
    check("-Didemlint.failOn=warning").fails().contains("1 finding");
  }

  @Test
  void valuesAreFollowedThroughWhatIsLeftOut() throws Exception {
    skip("keys");
    check("-Didemlint.excludes='**/gateway/' -Didemlint.includes='shop/**'")
        .fails()
        .contains(CHECKOUT_FINDING);
    check("-Didemlint.excludes='**/Check*.java'").passes();
    skip("checkout");
    check("").passes().contains("payment write");
  }

  @Test
  void testsAreCheckedOnRequest() throws Exception {
    check("-Didemlint.includeTests").fails().contains("Probe.java:[10,");
  }

  @Test
  void takesTheEncodingAndTheSourceRootsFromThePom() throws Exception {
    Path code = Files.createDirectories(shop.path("checkout/code"));
    for (String name : List.of("Checkout.java", "Gateway.java")) {
      Path source = shop.path(CHECKOUT).resolveSibling(name);
      Files.writeString(code.resolve(name), Files.readString(source), UTF_16LE);
      Files.delete(source);
    }
    shop.replace(
        "checkout/pom.xml",
        "<!-- settings -->",
        """
        <properties><project.build.sourceEncoding>UTF-16LE</project.build.sourceEncoding></properties>
        <build><sourceDirectory>code</sourceDirectory></build>
        """);
    check("").fails().contains(code.resolve("Checkout.java") + ":[15,");
  }

  @Test
  void codeThatCannotBeAnalysedFailsTheBuildAndStillGivesAReport() throws Exception {
    shop.write("reports/src/main/java/Broken.java", Project.UNPARSABLE);
    check("-Didemlint.failOnViolation=false -Didemlint.format=json")
        .fails()
        .contains("Broken.java", "could not be analysed");
    assertThat(shop.findings()).containsExactly("UnstableKeyInRetry Checkout.java:15");
  }

  @Test
  void aMistakenSettingIsNamed() throws Exception {
    check("-Didemlint.format=jsno").fails().contains("jsno", "sarif").doesNotContain("a bug");
    check("-Didemlint.failOn=never").fails().contains("'never'", "failOnViolation");
    shop.write("idemlint.toml", "[rules]\nUnstableKeyInRetyr = \"off\"\n");
    check("").fails().contains("idemlint.toml:2").doesNotContain("a bug");
  }

  private void skip(String module) throws Exception {
    shop.replace(
        module + "/pom.xml",
        "<!-- settings -->",
        "<properties><idemlint.skip>true</idemlint.skip></properties>");
  }

  private Build check(String properties) throws Exception {
    return shop.run(maven, "mvn idemlint:check " + properties);
  }
}
