package dev.idemlint.scanner.fix;

import static dev.idemlint.scanner.fix.Shop.NEW_KEY;
import static dev.idemlint.scanner.fix.Shop.retryLoop;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each case has a finding, and no change to it is certain to be right. */
class RefusalTest {
  @TempDir Path folder;

  @Test
  void aBatch() throws Exception {
    refuses(
        """
        void payAll(List<String> orders) throws Exception {
          for (String order : orders) {
            send(order, UUID.randomUUID().toString());
          }
        }
        """);
  }

  @Test
  void aBatchInsideARetry() throws Exception {
    refuses(
        """
        void payAll(List<String> orders) throws Exception {
          for (int attempt = 1; ; attempt++) {
            try {
              for (String order : orders) {
                send(order, UUID.randomUUID().toString());
              }
              return;
            } catch (IOException e) {
              if (attempt == 3) throw e;
            }
          }
        }
        """);
  }

  @Test
  void aRetriedStreamOfOrders() throws Exception {
    refuses(
        """
        Flux<String> payAll(Flux<String> orders) {
          return orders
              .flatMap(order -> Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())))
              .retry(3);
        }
        """);
  }

  @Test
  void aRetryAnnotation() throws Exception {
    refuses(
        """
        @Retry
        String pay(String order) throws Exception {
          return send(order, UUID.randomUUID().toString());
        }
        """);
  }

  @Test
  void aCallbackInAField() throws Exception {
    refuses(
        """
        String order;
        Mono<String> payment = Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())).retry(3);
        """);
  }

  @Test
  void theAttemptNumber() throws Exception {
    refuses(retryLoop("return send(order, order + attempt);"));
  }

  @Test
  void aHelperThatReadsTheAttempt() throws Exception {
    refuses(retryLoop("return send(order, newKey(order + attempt));") + NEW_KEY);
  }

  @Test
  void aHelperThatThrows() throws Exception {
    refuses(
        retryLoop("return send(order, newKey(order));")
            + NEW_KEY.replace(") {", ") throws IOException {"));
  }

  @Test
  void aHelperThatAlsoSends() throws Exception {
    refuses(
        retryLoop("return charge(order);")
            + """
            String charge(String order) throws IOException, InterruptedException {
              return send(order, UUID.randomUUID().toString());
            }
            """);
  }

  @Test
  void aValueThatIsAlsoADeadline() throws Exception {
    refuses(
        retryLoop(
            """
            long now = System.nanoTime();
            String receipt = send(order, order + now);
            return receipt + (System.nanoTime() - now);
            """));
  }

  @Test
  void aKeyThatIsRenewedAfterAFailure() throws Exception {
    refuses(
        """
        String pay(String order) throws Exception {
          String key = order;
          for (int attempt = 1; ; attempt++) {
            try {
              return send(order, key);
            } catch (IOException e) {
              key = UUID.randomUUID().toString();
              if (attempt == 3) throw e;
            }
          }
        }
        """);
  }

  @Test
  void aKeyThatOnlyLaterAttemptsMake() throws Exception {
    refuses(retryLoop("return send(order, attempt == 1 ? order : UUID.randomUUID().toString());"));
  }

  @Test
  void aKeyOfAnEarlierCase() throws Exception {
    refuses(
        retryLoop(
            """
            switch (attempt) {
              case 1:
                return send(order, order);
              default:
                return send(order, UUID.randomUUID().toString());
            }
            """));
  }

  @Test
  void aHelperWhoseInputTheAttemptPrepares() throws Exception {
    refuses(
        retryLoop(
                """
            order = order.trim();
            return send(order, newKey(order));
            """)
            + NEW_KEY);
  }

  @Test
  void aCallbackThatIsStartedTwice() throws Exception {
    refuses(
        """
        void pay(String order) throws Exception {
          Callable<String> instalment = () -> send(order, UUID.randomUUID().toString());
          retry(instalment);
          retry(instalment);
        }
        """);
  }

  @Test
  void aCallbackThatIsKeptForLater() throws Exception {
    refuses(
        """
        Callable<String> kept;
        void pay(String order) throws Exception {
          kept = () -> send(order, UUID.randomUUID().toString());
          retry(kept);
        }
        """);
  }

  @Test
  void aChainThatIsSubscribedToTwice() throws Exception {
    refuses(
        """
        void pay(String order) throws Exception {
          var instalment = Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())).retry(2);
          instalment.block();
          instalment.block();
        }
        """);
  }

  @Test
  void aChainThatRepeatsAfterSuccess() throws Exception {
    refuses(
        """
        void pay(String order) throws Exception {
          Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())).retry(2).repeat(11).subscribe();
        }
        """);
  }

  @Test
  void aLoopThatOnlyCounts() throws Exception {
    refuses(
        """
        void pay(String order) throws Exception {
          for (int month = 0; month < 12; month++) {
            send(order, UUID.randomUUID().toString());
          }
        }
        """);
  }

  @Test
  void aRequestThatChangesAfterAFailure() throws Exception {
    refuses(
        retryLoop("return send(order, UUID.randomUUID().toString());")
            .replace("if (attempt", "order += \" by card\"; if (attempt"));
  }

  @Test
  void aRetryAfterAFirstAttemptWithItsOwnKey() throws Exception {
    refuses(
        """
        void pay(String order) throws Exception {
          try {
            send(order, UUID.randomUUID().toString());
          } catch (IOException first) {
            retry(() -> send(order, UUID.randomUUID().toString()));
          }
        }
        """);
  }

  @Test
  void aLoopThatLeavesOnABadStatus() throws Exception {
    refuses(Shop.untilReply("", "UUID.randomUUID().toString()", "reply.statusCode() != 200"));
  }

  @Test
  void aLoopThatNamesTheStatusOfADecline() throws Exception {
    String done = "reply.statusCode() != 402 && reply.statusCode() != 503";
    refuses(Shop.untilReply("", "UUID.randomUUID().toString()", done));
  }

  @Test
  void aLoopInAJob() throws Exception {
    refuses(
        retryLoop("return send(order, UUID.randomUUID().toString());")
            + """
            void start(ScheduledExecutorService timer, String order) {
              timer.scheduleAtFixedRate(
                  () -> { try { pay(order); } catch (Exception e) { e.printStackTrace(); } },
                  0, 1, TimeUnit.DAYS);
            }
            """);
  }

  @Test
  void aChainThatItsCallerRepeats() throws Exception {
    refuses(
        """
        Mono<String> pay(String order) {
          return Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())).retry(2);
        }
        void collect(String order) { pay(order).repeat(11).subscribe(); }
        """);
  }

  @Test
  void aChainOnASourceThatIsOutOfSight() throws Exception {
    refuses(
        """
        void pay(Map<String, org.reactivestreams.Publisher<String>> due, String order) {
          Flux.from(due.get(order))
              .flatMap(seat -> Mono.fromCallable(() -> send(order, UUID.randomUUID().toString())))
              .retry(2)
              .subscribe();
        }
        """);
  }

  @Test
  void aSupplierThatKeysTwoPayments() throws Exception {
    refuses(
        retryLoop(
            """
            Callable<String> keys = () -> UUID.randomUUID().toString();
            send("deposit " + order, keys.call());
            return send(order, keys.call());
            """));
  }

  @Test
  void aKeyThatIsAlsoARowsId() throws Exception {
    refuses(
        "Set<String> attempts;\n"
            + retryLoop(
                """
                String key = UUID.randomUUID().toString();
                attempts.add(key);
                return send(order, key);
                """));
  }

  private void refuses(String members) throws Exception {
    Shop shop = new Shop(folder);
    shop.write(Shop.with(members));
    shop.assertCompiles();
    assertThat(shop.patch().fixed()).isEmpty();
  }
}
