package dev.idemlint.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the jar as it is shipped, in the real javac of each supported JDK. */
class PackagedJarIT {
  private static final String JAR = System.getProperty("idemlint.jar");
  private static final Path TOOLS = Path.of(System.getProperty("idemlint.tools"));

  private static final String WITH_LOMBOK =
      """
      package shop;
      import org.eclipse.microprofile.faulttolerance.Retry;
      @lombok.RequiredArgsConstructor
      public class Billing {
        @lombok.Value @lombok.Builder static class Order { String key; String trace; }
        private final Gateway gateway;
        @Retry @lombok.SneakyThrows void faulty(String id) {
          lombok.val order = Order.builder().key(Ids.next()).trace(id).build();
          gateway.charge(1, order.getKey());
        }
        @Retry void fine(String id) throws Exception {
          gateway.charge(1, Order.builder().key(id).trace(Ids.next()).build().getKey());
        }
      }
      """;

  private static final String JAVA_25 =
      """
      package shop;
      import module java.base;
      import org.eclipse.microprofile.faulttolerance.Retry;
      public class Billing {
        record Order(String key, String trace) { Order(String id) { var key = id.trim(); this(key, ""); } }
        Gateway gateway;
        @Retry void faulty(String id) throws Exception {
          Object order = new Order(Ids.next(), id);
          switch (order) {
            case Order(var key, _) when !key.isEmpty() -> gateway.charge(1, key);
            case null, default -> {}
          }
        }
        @Retry void fine(String id) throws Exception {
          if (new Order(id, Ids.next()) instanceof Order(String key, String _)) gateway.charge(1, key);
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void holdsNoClassOutsideItsOwnPackages() throws IOException {
    try (JarFile jar = new JarFile(JAR)) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("dev/idemlint/"));
    }
  }

  @ParameterizedTest
  @CsvSource({"17, false", "17, true", "25, false", "25, true"})
  void followsLombokAndClassFiles(int jdk, boolean errorProne) throws Exception {
    assertFaultOnLine8(jdk, errorProne, WITH_LOMBOK);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsTheNewestJava(boolean errorProne) throws Exception {
    assertFaultOnLine8(25, errorProne, JAVA_25);
  }

  private void assertFaultOnLine8(int jdk, boolean errorProne, String billing) throws Exception {
    Project project = new Project(folder);
    project.configure("[rules]\nUnstableKeyInBatch = \"error\"");
    project.compile(project.write("main", Shop.GATEWAY, Shop.STRIPE_GATEWAY), "--release", "17");
    project.dependOn(TOOLS.resolve("lombok.jar"));
    List<String> command = new ArrayList<>(List.of(homeOf(jdk).resolve("bin/javac").toString()));
    List<String> processors = new ArrayList<>(List.of(JAR, TOOLS.resolve("lombok.jar").toString()));
    if (errorProne) {
      Files.readAllLines(Path.of("../.mvn/jvm.config")).forEach(flag -> command.add("-J" + flag));
      command.addAll(
          List.of("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "-Xplugin:ErrorProne"));
      processors.add(TOOLS.resolve("error-prone-for-" + jdk + ".jar").toString());
      processors.add(TOOLS.resolve("dataflow.jar").toString());
    } else {
      command.add("-Xplugin:Idemlint");
    }
    command.addAll(List.of("-processorpath", String.join(File.pathSeparator, processors)));
    command.addAll(List.of("-cp", project.classPath(), "-d", project.classes().toString()));
    project.write("main", Shop.IDS, billing).forEach(file -> command.add(file.toString()));

    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(javac.getInputStream().readAllBytes(), UTF_8);

    assertThat(output)
        .contains("Billing.java:8: error: [UnstableKeyInRetry] ")
        .containsOnlyOnce("error: ");
    assertThat(javac.waitFor()).isEqualTo(1);
    assertThat(project.classes().resolve("shop/Billing.class")).doesNotExist();
  }

  private static Path homeOf(int jdk) {
    String home = jdk == 17 ? System.getProperty("java.home") : System.getenv("JAVA25_HOME");
    if (System.getenv("CI") == null) {
      assumeTrue(home != null, "Set JAVA25_HOME to test on JDK 25.");
    }
    return Path.of(home);
  }
}
