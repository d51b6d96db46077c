package dev.idemlint.scanner.fix;

import static dev.idemlint.scanner.fix.Shop.NEW_KEY;
import static dev.idemlint.scanner.fix.Shop.retryLoop;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HoistingTest {
  @TempDir Path folder;

  @Test
  void movesTheDeclarationWithItsComment() throws Exception {
    fixes(
        retryLoop(
            """
            String key = UUID.randomUUID().toString(); // For the provider.
            return send(order, key);
            """),
        retryLoop(
            "String key = UUID.randomUUID().toString(); // For the provider.",
            "return send(order, key);"));
  }

  @Test
  void namesAnInlineKey() throws Exception {
    fixes(
        retryLoop("return send(order, UUID.randomUUID().toString());"),
        retryLoop(
            "String idempotencyKey = UUID.randomUUID().toString();",
            "return send(order, idempotencyKey);"));
  }

  @Test
  void takesStableOperandsAlong() throws Exception {
    fixes(
        retryLoop("return send(order, order + \"-\" + System.nanoTime());"),
        retryLoop(
            "String idempotencyKey = order + \"-\" + System.nanoTime();",
            "return send(order, idempotencyKey);"));
  }

  @Test
  void leavesOperandsThatTheAttemptDeclares() throws Exception {
    fixes(
        retryLoop(
            """
            String prefix = order.trim();
            return send(order, prefix + UUID.randomUUID());
            """),
        retryLoop(
            "UUID keyNonce = UUID.randomUUID();",
            """
            String prefix = order.trim();
            return send(order, prefix + keyNonce);
            """));
  }

  @Test
  void movesACallOfAKeyHelper() throws Exception {
    fixes(
        retryLoop(
                """
            String key = newKey(order);
            return send(order, key);
            """)
            + NEW_KEY,
        retryLoop("String key = newKey(order);", "return send(order, key);") + NEW_KEY);
  }

  @Test
  void hidesNoFieldOfTheSameName() throws Exception {
    fixes(
        """
        String key;

        String pay(String order) throws Exception {
          for (int attempt = 1; ; attempt++) {
            try {
              String key = UUID.randomUUID().toString();
              return send(order, key);
            } catch (IOException e) {
              if (attempt == 3) throw new IOException(key, e);
            }
          }
        }
        """,
        """
        String key;

        String pay(String order) throws Exception {
          String idempotencyKey = UUID.randomUUID().toString();
          for (int attempt = 1; ; attempt++) {
            try {
              String key = idempotencyKey;
              return send(order, key);
            } catch (IOException e) {
              if (attempt == 3) throw new IOException(key, e);
            }
          }
        }
        """);
  }

  @Test
  void goesAboveALabel() throws Exception {
    fixes(
        """
        String pay(String order) throws Exception {
          tries: for (int attempt = 1; ; attempt++) {
            try {
              return send(order, UUID.randomUUID().toString());
            } catch (IOException e) {
              if (attempt == 3) throw e;
            }
          }
        }
        """,
        """
        String pay(String order) throws Exception {
          String idempotencyKey = UUID.randomUUID().toString();
          tries: for (int attempt = 1; ; attempt++) {
            try {
              return send(order, idempotencyKey);
            } catch (IOException e) {
              if (attempt == 3) throw e;
            }
          }
        }
        """);
  }

  @Test
  void staysInsideABatchLoop() throws Exception {
    Shop shop = new Shop(folder);
    shop.write(
        Shop.with(
            """
        void payAll(List<String> orders) throws Exception {
          for (String order : orders)
            retry(() -> send(order, UUID.randomUUID().toString()));
        }
        """));
    shop.patch().apply();
    assertThat(Files.readString(shop.file()))
        .containsSubsequence("for (String order : orders) {", "String idempotencyKey =", "retry(");
    assertThat(shop.scan().findings())
        .extracting(left -> left.finding().rule().id())
        .containsExactly("UnstableKeyInBatch");
    shop.assertCompiles();
  }

  @Test
  void makesTheKeyBeforeARetryCallback() throws Exception {
    fixes(
        """
        String pay(String order) throws Exception {
          return retry(() -> send(order, UUID.randomUUID().toString()));
        }
        """,
        """
        String pay(String order) throws Exception {
          String idempotencyKey = UUID.randomUUID().toString();
          return retry(() -> send(order, idempotencyKey));
        }
        """);
  }

  @Test
  void makesTheKeyBeforeAnAnonymousClass() throws Exception {
    fixes(
        """
        String pay(String order) throws Exception {
          return retry(new Callable<String>() {
            public String call() throws Exception {
              String key = UUID.randomUUID().toString();
              return send(order, key);
            }
          });
        }
        """,
        """
        String pay(String order) throws Exception {
          String key = UUID.randomUUID().toString();
          return retry(new Callable<String>() {
            public String call() throws Exception {
              return send(order, key);
            }
          });
        }
        """);
  }

  @Test
  void makesTheKeyBeforeAReactiveChain() throws Exception {
    fixes(
        """
        Mono<String> pay(String order) {
          return Mono.fromCallable(() -> send(order, UUID.randomUUID().toString()))
              .retry(3);
        }
        """,
        """
        Mono<String> pay(String order) {
          String idempotencyKey = UUID.randomUUID().toString();
          return Mono.fromCallable(() -> send(order, idempotencyKey))
              .retry(3);
        }
        """);
  }

  @Test
  void makesTheKeyBeforeTheSupplierThatStartsAChain() throws Exception {
    String chain =
        """
        Mono<String> pay(String order) {
          %sreturn Mono.fromSupplier(() -> %s)
              .flatMap(key -> Mono.fromCallable(() -> send(order, key)))
              .retry(3);
        }
        """;
    String fresh = "UUID.randomUUID().toString()";
    fixes(
        chain.formatted("", fresh),
        chain.formatted("String idempotencyKey = " + fresh + ";\n  ", "idempotencyKey"));
  }

  @Test
  void followsACallbackThroughAVariableToItsResult() throws Exception {
    String method =
        """
        String pay(String order) throws Exception {
          %sCallable<String> attempt = () -> send(order, %s);
          String receipt = retry(attempt);
          return receipt + receipt.length();
        }
        """;
    String fresh = "UUID.randomUUID().toString()";
    fixes(
        method.formatted("", fresh),
        method.formatted("String idempotencyKey = " + fresh + ";\n  ", "idempotencyKey"));
  }

  @Test
  void allowsABackOffThatGrows() throws Exception {
    String grow = "delay *= 2; if (attempt";
    String pause = "Thread.sleep(delay);\n";
    fixes(
        retryLoop("long delay = 1;", pause + "return send(order, order + System.nanoTime());")
            .replace("if (attempt", grow),
        retryLoop(
                "long delay = 1;\nString idempotencyKey = order + System.nanoTime();",
                pause + "return send(order, idempotencyKey);")
            .replace("if (attempt", grow));
  }

  @Test
  void givesTwinForksOneKey() throws Exception {
    fixes(
        """
        String pay(String order) throws Exception {
          return pool.invokeAny(
              List.<Callable<String>>of(
                  () -> send(order, UUID.randomUUID().toString()),
                  () -> send(order, UUID.randomUUID().toString())));
        }
        """,
        """
        String pay(String order) throws Exception {
          String idempotencyKey = UUID.randomUUID().toString();
          return pool.invokeAny(
              List.<Callable<String>>of(
                  () -> send(order, idempotencyKey),
                  () -> send(order, idempotencyKey)));
        }
        """);
  }

  @Test
  void keepsTwoPaymentsApart() throws Exception {
    fixes(
        """
        String pay(String order) throws Exception {
          retry(() -> send("deposit " + order, UUID.randomUUID().toString()));
          return retry(() -> send(order, UUID.randomUUID().toString()));
        }
        """,
        """
        String pay(String order) throws Exception {
          String idempotencyKey = UUID.randomUUID().toString();
          retry(() -> send("deposit " + order, idempotencyKey));
          String idempotencyKey2 = UUID.randomUUID().toString();
          return retry(() -> send(order, idempotencyKey2));
        }
        """);
  }

  @Test
  void addsBracesWhereABodyHasNone() throws Exception {
    fixes(
        """
        void pay(String order) throws Exception {
          if (!order.isEmpty())
            retry(() -> send(order, UUID.randomUUID().toString()));
        }
        """,
        """
        void pay(String order) throws Exception {
          if (!order.isEmpty()) {
            String idempotencyKey = UUID.randomUUID().toString();
            retry(() -> send(order, idempotencyKey));
          }
        }
        """);
  }

  @Test
  void takesAGoodStatusForSuccess() throws Exception {
    String fresh = "UUID.randomUUID().toString()";
    String test = "reply.statusCode() < 500";
    fixes(
        Shop.untilReply("", fresh, test),
        Shop.untilReply("String idempotencyKey = " + fresh + ";", "idempotencyKey", test));
  }

  @Test
  void leavesWhatCanThrowBehindItsGuard() throws Exception {
    String attempt = "if (order == null) return null;\nreturn send(order, order.trim() + %s);";
    fixes(
        retryLoop(attempt.formatted("UUID.randomUUID()")),
        retryLoop("UUID keyNonce = UUID.randomUUID();", attempt.formatted("keyNonce")));
  }

  @Test
  void staysInsideTheLambdaForOneItem() throws Exception {
    String method =
        """
        Flux<String> payAll(Flux<String> orders) {
          return orders.flatMap(order -> %sMono.fromCallable(() -> send(order, %s)).retry(3)%s);
        }
        """;
    String fresh = "UUID.randomUUID().toString()";
    Shop shop = new Shop(folder);
    shop.write(Shop.with(method.formatted("", fresh, "")));
    shop.patch().apply();
    String block = "{ String idempotencyKey = " + fresh + "; return ";
    assertThat(shop.file()).hasContent(Shop.with(method.formatted(block, "idempotencyKey", "; }")));
    shop.assertCompiles();
  }

  private void fixes(String before, String after) throws Exception {
    new Shop(folder).assertFixes(Shop.with(before), Shop.with(after));
  }
}
