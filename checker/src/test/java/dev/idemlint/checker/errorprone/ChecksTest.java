package dev.idemlint.checker.errorprone;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.BugCheckerRefactoringTestHelper;
import com.google.errorprone.BugCheckerRefactoringTestHelper.TestMode;
import com.google.errorprone.CompilationTestHelper;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.idemlint.core.finding.Rule;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChecksTest {
  private static final String IMPORTS =
      """
      package shop;

      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import java.util.Map;
      import java.util.UUID;
      import org.eclipse.microprofile.faulttolerance.Retry;
      import org.eclipse.microprofile.faulttolerance.Timeout;
      """;

  @Test
  void eachRuleHasACheckWithItsNameAndSeverity() {
    List<String> registered =
        ServiceLoader.load(BugChecker.class).stream()
            .filter(provider -> RuleChecker.class.isAssignableFrom(provider.type()))
            .map(ServiceLoader.Provider::get)
            .map(check -> check.canonicalName() + " " + check.defaultSeverity())
            .toList();
    assertThat(registered)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Rule.values())
                .map(rule -> rule.id() + " " + rule.defaultSeverity())
                .toList());
  }

  @Test
  void identification() {
    CompilationTestHelper.newInstance(Checks.MissingIdempotencyKey.class, getClass())
        .addSourceLines(
            "Billing.java",
            IMPORTS,
            """
            class Billing {
              @Retry
              void retried(Map<String, Object> order) throws Exception {
                // BUG: Diagnostic contains: [MissingIdempotencyKey]
                Charge.create(order);
              }

              void once(Map<String, Object> order) throws Exception {
                Charge.create(order);
              }
            }
            """)
        .doTest();
  }

  @Test
  void theKeyIsHoistedOutOfARetryLoop() {
    String loop =
        """

        class Billing {
          Charge pay(Map<String, Object> order) {
            int failures = 0, limit = 3;
            %s
            while (true) {
              %s
              try {
                return Charge.create(order, RequestOptions.builder().setIdempotencyKey(key).build());
              } catch (Exception e) {
                if (++failures == limit) {
                  throw new IllegalStateException(e);
                }
              }
            }
          }
        }
        """;
    String key = "var key = UUID.randomUUID().toString();";
    BugCheckerRefactoringTestHelper.newInstance(Checks.UnstableKeyInRetryLoop.class, getClass())
        .addInputLines("Billing.java", IMPORTS + loop.formatted("", key))
        .addOutputLines("Billing.java", IMPORTS + loop.formatted(key, ""))
        .doTest(TestMode.AST_MATCH);
  }

  @Test
  void twoFixesInAFileShareTheirImport() {
    String methods =
        """

        class Billing {
          @Retry%1$s
          @Timeout
          void first(Map<String, Object> order, RequestOptions options) throws Exception {
            Charge.create(order, options);
          }

          @Retry%1$s
          @Timeout
          void second(Map<String, Object> order, RequestOptions options) throws Exception {
            Charge.create(order, options);
          }
        }
        """;
    String imports =
        IMPORTS.replace(
                "import com.stripe.model",
                "import com.stripe.exception.ApiConnectionException;\nimport com.stripe.model")
            + "import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;\n";
    String abortOn = "(abortOn = {TimeoutException.class, ApiConnectionException.class})";
    BugCheckerRefactoringTestHelper.newInstance(Checks.RetryOnTimeout.class, getClass())
        .addInputLines("Billing.java", IMPORTS + methods.formatted(""))
        .addOutputLines("Billing.java", imports + methods.formatted(abortOn))
        .doTest(TestMode.TEXT_MATCH);
  }
}
