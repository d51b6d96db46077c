package dev.idemlint.scanner.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** A project of one file, to be scanned, fixed and compiled. */
record Shop(Path folder, Charset encoding) {
  static final String NEW_KEY =
      "static String newKey(String order) { return order + UUID.randomUUID(); }\n";

  private static final String TOP =
      """
      package shop;

      import java.io.IOException;
      import java.net.URI;
      import java.net.http.*;
      import java.util.*;
      import java.util.concurrent.*;
      import org.eclipse.microprofile.faulttolerance.Retry;
      import org.eclipse.microprofile.faulttolerance.Timeout;
      import reactor.core.publisher.*;

      class Shop {
        HttpClient http;
        ExecutorService pool;

        String send(String order, String key) throws IOException, InterruptedException {
          HttpRequest request =
              HttpRequest.newBuilder(URI.create("https://pay.example/charges"))
                  .header("Idempotency-Key", key)
                  .POST(HttpRequest.BodyPublishers.ofString(order))
                  .build();
          return http.send(request, HttpResponse.BodyHandlers.ofString()).body();
        }

        static <T> T retry(Callable<T> work) throws Exception {
          for (int tries = 1; ; tries++) {
            try {
              return work.call();
            } catch (IOException e) {
              if (tries == 3) throw e;
            }
          }
        }

      """;

  Shop(Path folder) {
    this(folder, UTF_8);
  }

  /** The file's text, with these members after its {@code send} and {@code retry}. */
  static String with(String members) {
    return TOP + members.replaceAll("(?m)^(?=.)", "  ") + "}\n";
  }

  static String retryLoop(String attempt) {
    return retryLoop("", attempt);
  }

  /** A method that runs {@code first} once, and then {@code attempt} until it succeeds. */
  static String retryLoop(String first, String attempt) {
    return """
        String pay(String order) throws Exception {
        %s  for (int attempt = 1; ; attempt++) {
            try {
        %s    } catch (IOException e) {
              if (attempt == 3) throw e;
            }
          }
        }
        """
        .formatted(first.indent(2), attempt.indent(6));
  }

  /** A loop that leaves when a test of the HTTP reply holds, after it has run {@code first}. */
  static String untilReply(String first, String key, String test) {
    return """
        void pay(URI provider) throws Exception {
        %s  for (int attempt = 1; attempt < 4; attempt++) {
            HttpRequest request =
                HttpRequest.newBuilder(provider)
                    .header("Idempotency-Key", %s)
                    .POST(HttpRequest.BodyPublishers.ofString("{}"))
                    .build();
            HttpResponse<String> reply = http.send(request, HttpResponse.BodyHandlers.ofString());
            if (%s) return;
          }
        }
        """
        .formatted(first.indent(2), key, test);
  }

  Path file() {
    return folder.resolve("Shop.java");
  }

  void write(String text) throws Exception {
    Files.writeString(file(), text, encoding);
  }

  ScanResult scan() throws Exception {
    ScanResult result =
        Scanner.scan(
            ScanRequest.of(List.of(Root.ofModule(folder, encoding)), Configuration.DEFAULTS));
    assertThat(result.problems()).isEmpty();
    return result;
  }

  /** The fixes for all findings, of which there must be one at least. */
  Patch patch() throws Exception {
    ScanResult result = scan();
    List<Finding> findings = result.findings().stream().map(Reported::finding).toList();
    assertThat(findings).isNotEmpty();
    return new SourceFixes(result.sources()).patch(findings, path -> encoding);
  }

  /** Checks that fixing gives exactly that text, which compiles and has no finding. */
  void assertFixes(String before, String after) throws Exception {
    write(before);
    assertThat(patch().apply().problems()).isEmpty();
    assertThat(Files.readString(file(), encoding)).isEqualTo(after);
    assertThat(scan().findings()).isEmpty();
    assertCompiles();
  }

  void assertCompiles() {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments = {
      "-proc:none",
      "-encoding",
      encoding.name(),
      "-d",
      folder.resolve(".classes").toString(),
      file().toString()
    };
    int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }
}
