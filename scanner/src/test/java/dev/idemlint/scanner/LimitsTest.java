package dev.idemlint.scanner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Past the engine's limit, the method is named and the run is incomplete. */
class LimitsTest {
  private static final String PAY =
      "static void pay(String key) { RequestOptions.builder().setIdempotencyKey(key); }\n";

  @TempDir Path folder;

  @Test
  void callsNestedTooDeep() throws Exception {
    String chain = lines(10_001, i -> "static void f" + i + "(String k) { f" + (i + 1) + "(k); }");
    assertThat(problems(chain + "static void f10001(String k) { pay(k); }"))
        .isNotEmpty()
        .allMatch(message -> message.contains("calls are nested more than 10000 deep"));
  }

  @Test
  void manyCallsOfALongMethodPassNoLimit() throws Exception {
    assertThat(problems(heavyRoots(9))).isEmpty();
  }

  /** Each root calls, from 400 lines, a method of 10,000 steps that leads to a key. */
  private static String heavyRoots(int count) {
    String calls = lines(400, i -> "heavy(k);");
    return "static void heavy(String k) { String a = k; "
        + lines(10_000, i -> "a = k;")
        + " pay(a); }"
        + lines(count, i -> "static void root" + i + "(String k) {" + calls + "}");
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }

  private List<String> problems(String members) throws Exception {
    String code = "class Big {\n" + PAY + members + "}";
    Files.writeString(folder.resolve("Big.java"), code);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));
    assertThat(result.problems()).allMatch(Problem::matters);
    return result.problems().stream().map(Problem::message).toList();
  }
}
