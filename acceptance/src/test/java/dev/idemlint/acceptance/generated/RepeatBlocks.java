package dev.idemlint.acceptance.generated;

import static dev.idemlint.acceptance.generated.Block.onAny;
import static dev.idemlint.acceptance.generated.Block.onText;

import java.util.List;

/** The blocks that run the rest of a program again, and their look-alikes that do not. */
final class RepeatBlocks {
  private RepeatBlocks() {}

  /** Annotations for the entry method, which {@link Container} obeys. */
  static final List<String> ENTRIES =
      List.of(
          "",
          "",
          "@org.eclipse.microprofile.faulttolerance.Retry",
          "@org.eclipse.microprofile.faulttolerance.Retry(maxRetries = 0)",
          "@org.springframework.retry.annotation.Retryable",
          "@org.springframework.retry.annotation.Retryable(maxAttempts = 1)",
          "@org.springframework.kafka.annotation.KafkaListener(topics = \"orders\")");

  static final Block HEDGE =
      onAny(
          "hedge",
          """
          Runnable task$n = () -> { $T $out = $in; $rest };
          CompletableFuture.anyOf(
              CompletableFuture.runAsync(task$n, executor), CompletableFuture.runAsync(task$n, executor)).join();""");

  static final Block ONE_FORK =
      onAny(
          "oneFork",
          "CompletableFuture.runAsync(() -> { $T $out = $in; $rest }, executor).join();");

  static final List<Block> SCOPES =
      List.of(
          onAny(
              "forLoop",
              """
          for (int attempt$n = 1; attempt$n <= 2; attempt$n++) {
            try { $T $out = $in; $rest break; }
            catch (RuntimeException e$n) { if (attempt$n == 2) { throw e$n; } }
          }"""),
          onAny(
              "flagLoop",
              """
          boolean paid$n = false;
          int left$n = 2;
          do {
            try { $T $out = $in; $rest paid$n = true; }
            catch (RuntimeException e$n) { if (--left$n == 0) { throw e$n; } }
          } while (!paid$n);"""),
          onText(
              "numberedLoop",
              """
          int attempt$n = 0;
          while (true) {
            attempt$n++;
            try { String $out = $in + "-" + attempt$n; $rest break; }
            catch (RuntimeException e$n) { if (attempt$n == 2) { throw e$n; } }
          }"""),
          onAny("recursion", "again$n(order, $memo, $in, 1);")
              .with(
                  """
          void again$n(Order order, Memo $memo, $T $out, int left$n) {
            try { $rest }
            catch (RuntimeException e$n) {
              if (left$n == 0) { throw e$n; }
              again$n(order, $memo, $out, left$n - 1);
            }
          }"""),
          onAny("ownHelper", "twice$n(() -> { $T $out = $in; $rest });")
              .with(
                  """
          static void twice$n(Runnable work) {
            for (int attempt = 1; ; attempt++) {
              try { work.run(); return; }
              catch (RuntimeException e) { if (attempt == 2) { throw e; } }
            }
          }"""),
          onAny("helperThatRunsOnce", "retry$n(() -> { $T $out = $in; $rest });")
              .with(
                  """
          static void retry$n(Runnable work) {
            try { work.run(); } catch (RuntimeException e) { note(e); throw e; }
          }"""),
          failsafe("failsafe", 1),
          failsafe("failsafeSwitchedOff", 0),
          onAny("resilience4j", "retry$n.executeRunnable(() -> { $T $out = $in; $rest });")
              .with(
                  """
          final Retry retry$n =
              Retry.of("pay", RetryConfig.custom().maxAttempts(2).waitDuration(Duration.ZERO).build());"""),
          onAny("reactor", "Mono.fromRunnable(() -> { $T $out = $in; $rest }).retry(1).block();"),
          onAny("reactorOperator", "Mono.just($in).doOnNext($out -> { $rest }).retry(1).block();"),
          onAny(
              "reactorDownstream", "Mono.just($in).retry(1).doOnNext($out -> { $rest }).block();"),
          onAny(
              "rxJava",
              "Completable.fromRunnable(() -> { $T $out = $in; $rest }).retry(1).blockingAwait();"),
          HEDGE,
          ONE_FORK);

  private static Block failsafe(String name, int retries) {
    return onAny(
        name,
        "Failsafe.with(RetryPolicy.builder().withMaxRetries("
            + retries
            + ").build()).run(() -> { $T $out = $in; $rest });");
  }
}
