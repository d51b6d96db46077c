package dev.idemlint.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorProneTest extends HostContract {
  @Override
  List<String> options(String option) {
    return errorProne("-Xep:idemlint" + (option.isEmpty() ? "" : " -XepOpt:Idemlint:" + option));
  }

  private static List<String> errorProne(String flags) {
    return List.of(
        "-XDcompilePolicy=simple",
        "--should-stop=ifError=FLOW",
        "-processorpath",
        System.getProperty("java.class.path"),
        "-Xplugin:ErrorProne -XepDisableAllChecks " + flags);
  }

  private Project.Outcome checkWith(String flags) throws IOException {
    return project.compile(
        project.writeShop(Shop.FAULTY), errorProne(flags).toArray(String[]::new));
  }

  @Test
  void aLevelOnTheCommandLineWinsOverTheConfiguration() throws IOException {
    project.configure("[rules]\nUnstableKeyInRetry = \"off\"");
    assertOnly(checkWith("-Xep:UnstableKeyInRetry:ERROR"), "ERROR " + FAULT);
    assertOnly(checkWith("-Xep:UnstableKeyInRetry:WARN"), "WARNING " + FAULT);
  }

  @Test
  void oneRuleCanBeSwitchedOff() throws IOException {
    assertClean(checkWith("-Xep:idemlint -Xep:UnstableKeyInRetry:OFF"));
  }

  @Test
  void compilingFileByFileWorksUnlessAFileIsLostBeforeTheFirstCheck() throws IOException {
    List<Path> files = project.writeShop(Shop.FAULTY);
    assertOnly(check(files, "", "-XDcompilePolicy=byfile"), "ERROR " + FAULT);

    Collections.reverse(files);
    List<String> options =
        new ArrayList<>(errorProne("-Xep:idemlint -XepExcludedPaths:.*Gateway.java"));
    options.add("-XDcompilePolicy=byfile");
    assertThat(project.compile(files, options.toArray(String[]::new)).messages())
        .singleElement()
        .asString()
        .contains("ERROR", "StripeGateway.java", "-XDcompilePolicy=simple");
  }

  @Test
  void anExcludedFileStillServesAsACallee() throws IOException {
    assertOnly(checkWith("-Xep:idemlint -XepExcludedPaths:.*(Ids|Gateway).java"), "ERROR " + FAULT);
  }
}
