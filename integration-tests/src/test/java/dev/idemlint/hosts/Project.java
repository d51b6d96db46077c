package dev.idemlint.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A copy of one of the faulty projects in {@code src/test/projects}, to edit and build. */
record Project(Path folder) {
  static final Path TEMPLATES = Path.of("src/test/projects").toAbsolutePath();
  static final String SERVICE_CHECKOUT = "src/main/java/shop/Checkout.java";
  static final String CHECKOUT = "checkout/src/main/java/shop/checkout/Checkout.java";
  static final String RENEWALS = "renewals/src/main/kotlin/shop/renewals/Renewals.kt";

  static final String KEYS = "keys/src/main/java/shop/keys/Keys.java";

  /** A fault that lies in {@code gateway}, but for the helper that makes its key. */
  static final String TOPUPS =
      """
      package shop.gateway;

      class Topups {
        @org.eclipse.microprofile.faulttolerance.Retry
        void topUp(long cents) {
          new StripeGateway().charge(cents, shop.keys.Keys.next());
        }
      }
      """;

  static final String UNPARSABLE = "class Broken { void pay() { options.setIdempotencyKey(\"; } }";

  /** How the gate logs the shop's fault. */
  static final String CHECKOUT_FINDING = "Checkout.java:[15,27] [UnstableKeyInRetry]";

  /** One module, where a {@code @Retry} method takes its key from a helper in another class. */
  static Project service(Path temporary) throws IOException {
    return copy("service", temporary);
  }

  /**
   * The key is made in {@code keys}, the retry is in {@code checkout}, and the send is behind an
   * interface in {@code gateway}. Then comes {@code reports}, which has no part in it.
   */
  static Project shop(Path temporary) throws IOException {
    return copy("shop", temporary);
  }

  private static Project copy(String name, Path temporary) throws IOException {
    return copy(TEMPLATES.resolve(name), temporary.toRealPath().resolve("my " + name));
  }

  static Project copy(Path template, Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(template)) {
      for (Path path : paths.toList()) {
        Files.copy(path, folder.resolve(template.relativize(path)));
      }
    }
    return new Project(folder);
  }

  Path path(String file) {
    return folder.resolve(file);
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(path(file).getParent());
    Files.writeString(path(file), text);
  }

  void replace(String file, String before, String after) throws IOException {
    String text = Files.readString(path(file));
    assertThat(text).contains(before);
    write(file, text.replace(before, after));
  }

  Project withPlugin(String recipe) throws IOException {
    replace("pom.xml", "<!-- recipe -->", recipe);
    return this;
  }

  Project withGate() throws IOException {
    return withPlugin(Page.README.recipe("xml", "idemlint-maven-plugin"));
  }

  Project withScript(String recipe) throws IOException {
    replace("build.gradle.kts", "// recipe", recipe);
    return this;
  }

  /** Applies the Gradle plugin as the README says. */
  Project withGradlePlugin() throws IOException {
    replace(
        "settings.gradle.kts",
        "pluginManagement { repositories { mavenCentral() } }",
        Page.README.recipe("kotlin", "pluginManagement"));
    replace("build.gradle.kts", "// plugins", Page.README.recipe("kotlin", "plugins {"));
    return this;
  }

  /** Adds the shop's Kotlin module, which has a fault of its own. */
  Project withKotlin() throws IOException {
    replace("pom.xml", "<!-- more modules -->", "<module>renewals</module>");
    replace("settings.gradle.kts", "// more projects", "include(\"renewals\")");
    return this;
  }

  void mendCheckout() throws IOException {
    replace(CHECKOUT, "Keys.next()", "key");
  }

  /** Puts a fault that has a safe fix in place of the checkout's. */
  void retryInALoop() throws IOException {
    write(
        CHECKOUT,
        """
        package shop.checkout;

        import java.util.UUID;

        public class Checkout {
          public void pay(Gateway gateway, long cents) {
            for (int attempt = 0; attempt < 3; attempt++) {
              try {
                gateway.charge(cents, UUID.randomUUID().toString());
                return;
              } catch (IllegalStateException e) {
                System.err.println(e);
              }
            }
          }
        }
        """);
  }

  /** Makes this a Git checkout whose {@code origin/main} holds the files as they are now. */
  Project committed() throws IOException, InterruptedException {
    write(".gitignore", "target/\nbuild/\n.gradle/\n");
    run("""
        git init --quiet --initial-branch=main
        git add .
        git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm start
        git update-ref refs/remotes/origin/main HEAD
        """)
        .passes();
    return this;
  }

  /** The rule, file name and line of each finding in the gate's JSON report. */
  List<String> findings() throws IOException {
    return findings("target/idemlint.json");
  }

  List<String> findings(String json) throws IOException {
    List<String> findings = new ArrayList<>();
    JsonElement report = JsonParser.parseString(Files.readString(path(json)));
    for (JsonElement element : report.getAsJsonObject().getAsJsonArray("findings")) {
      JsonObject finding = element.getAsJsonObject();
      Path source = path(finding.get("path").getAsString());
      assertThat(source).exists();
      findings.add(
          "%s %s:%s"
              .formatted(
                  finding.get("rule").getAsString(), source.getFileName(), finding.get("line")));
    }
    return findings;
  }

  /** Runs shell commands as they are printed, in which the tool's name stands for that tool. */
  Build run(Tool tool, String commands) throws IOException, InterruptedException {
    return run("PATH=%s:$PATH\n%s".formatted(Tool.quoted(tool.bin()), commands));
  }

  Build run(String commands) throws IOException, InterruptedException {
    Path log = folder.resolveSibling("build.log");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-ec", commands)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = shell.environment();
    // The outer Maven's own settings would give this build its JVM flags and its base folder.
    environment.keySet().removeIf(name -> name.startsWith("MAVEN_") || name.equals("M2_HOME"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    for (String options : List.of("MAVEN_OPTS", "GRADLE_OPTS")) {
      environment.put(options, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    }
    environment.put(
        "OUTER_REPOSITORY", Path.of(System.getProperty("outerRepository")).toUri().toString());
    Process process = shell.start();
    process.getOutputStream().close();
    if (!process.waitFor(15, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      fail("This did not end: " + commands);
    }
    return new Build(process.exitValue(), new String(Files.readAllBytes(log), UTF_8));
  }
}
