package dev.idemlint.hosts;

import static dev.idemlint.hosts.Project.SERVICE_CHECKOUT;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The README's recipes for the javac plugin and Error Prone, under Maven. */
@ResourceLock("mvn")
class CompilerPluginsIT {
  private static final String FINDING =
      "\\[ERROR\\] .*Checkout\\.java:\\[12,\\d+\\] \\[UnstableKeyInRetry\\]";

  private Project service;

  @BeforeEach
  void copyTheService(@TempDir Path temporary) throws Exception {
    service = Project.service(temporary);
  }

  @Test
  void theJavacPluginNeedsNoJvmFlags() throws Exception {
    service.withPlugin(Page.README.recipe("xml", "-Xplugin:Idemlint"));
    failsUntilTheKeyIsAParameter();
  }

  @Test
  void errorProneRunsTheChecks() throws Exception {
    service.withPlugin(Page.README.recipe("xml", "-Xplugin:ErrorProne"));
    service.write(".mvn/jvm.config", Files.readString(Page.CHECKOUT.resolve(".mvn/jvm.config")));
    failsUntilTheKeyIsAParameter();
  }

  private void failsUntilTheKeyIsAParameter() throws Exception {
    Tool maven = Tool.maven();
    service.run(maven, "mvn compile").fails().containsPattern(FINDING);
    // Had the first build left class files, the second would find nothing to compile.
    service.run(maven, "mvn compile").fails().containsPattern(FINDING);

    service.replace(SERVICE_CHECKOUT, "Keys.next()", "key");
    service.run(maven, "mvn compile").passes();

    service.replace(SERVICE_CHECKOUT, "Key(key)", "Key(Keys.next())");
    // With this setting Maven compiles only the files that have changed.
    service
        .run(maven, "mvn compile -Dmaven.compiler.useIncrementalCompilation=false")
        .fails()
        .contains("Compiling 1 source file")
        .containsPattern(FINDING);
  }
}
