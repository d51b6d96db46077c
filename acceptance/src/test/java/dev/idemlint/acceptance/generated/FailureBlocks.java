package dev.idemlint.acceptance.generated;

import java.util.List;

/** The sends that react to a failure by themselves: to a decline, to a lost answer, or to both. */
final class FailureBlocks {
  private FailureBlocks() {}

  private static final String FRESH = "UUID.randomUUID().toString()";

  static final List<Block> SENDS =
      List.of(
          loop("freshOnDecline", FRESH, "CardException", ""),
          loop("freshOnEither", FRESH, "CardException | ApiConnectionException", ""),
          loop("keylessOnDecline", "null", "CardException", ""),
          loop("keylessOnAnything", "null", "StripeException", ""),
          loop("renewedOnDecline", "key$n", "CardException", "key$n = " + FRESH + ";"),
          loop("renewedOnAnything", "key$n", "StripeException", "key$n = " + FRESH + ";"),
          policy("policyForDeclines", "InvalidRequestException"),
          policy("policyWithAWiderPredicate", "ApiConnectionException"),
          handler("sameKeyAfterALoss", "ApiConnectionException", "$in"),
          handler("otherKeyAfterALoss", "ApiConnectionException", "$in + \"-again\""),
          handler("otherKeyAfterADecline", "CardException", "$in + \"-again\""));

  private static Block loop(String name, String key, String caught, String reaction) {
    return send(
        name,
        """
        String key$n = $in;
        for (int attempt$n = 1; ; attempt$n++) {
          try { charge$n(order, %s); break; }
          catch (%s e$n) { if (attempt$n == 2) { throw e$n; } %s }
        }"""
            .formatted(key, caught, reaction));
  }

  private static Block policy(String name, String accepted) {
    String code =
        """
        Failsafe.with(RetryPolicy.builder().withMaxRetries(1)
                .handle(CardException.class).handleIf(e$n -> e$n instanceof %s).build())
            .run(() -> charge$n(order, %s));""";
    return sender(name, code.formatted(accepted, FRESH));
  }

  private static Block handler(String name, String caught, String key) {
    return send(
        name,
        "try { charge$n(order, $in); } catch (%s e$n) { charge$n(order, %s); }"
            .formatted(caught, key));
  }

  private static Block send(String name, String code) {
    return sender(
        name,
        "try {\n"
            + code
            + "\n} catch (StripeException last$n) { throw new IllegalStateException(last$n); }");
  }

  private static Block sender(String name, String code) {
    return Block.turning(Block.Value.TEXT, Block.Value.SENT, name, code)
        .with(
            """
        static void charge$n(Order order, String key) throws StripeException {
          Charge.create(Map.<String, Object>of("amount", order.cents), RequestOptions.builder().setIdempotencyKey(key).build());
        }""");
  }
}
