package dev.idemlint.acceptance.fixes;

import static dev.idemlint.acceptance.fixes.Part.risky;
import static dev.idemlint.acceptance.fixes.Part.safe;

import java.util.List;

/**
 * What one attempt does: its key, its request, its call, and the failures that it goes on after.
 */
final class AttemptParts {
  static final String RANDOM = "UUID.randomUUID().toString()";
  private static final String BUILDER =
      "ChargeCreateParams.builder().setSource(card).setAmount(cents)";

  static final List<Part> KEYS =
      List.of(
          safe("no key"),
          safe("no key, with options")
              .with("options", ", RequestOptions.builder().setReadTimeout(900).build()"),
          safe("no key, with options in a variable")
              .with(
                  "setUp",
                  "RequestOptions options = RequestOptions.builder().setReadTimeout(900).build();")
              .with("options", ", options"),
          key(safe("inline"), RANDOM),
          key(safe("in a variable"), "key").with("makeKey", "String key = " + RANDOM + ";"),
          key(safe("from the clock"), "id + \"-\" + System.nanoTime()"),
          key(safe("from a helper"), "newKey()")
              .with("helpers", "static String newKey() { return " + RANDOM + "; }"),
          key(safe("behind a guard"), "id.trim() + UUID.randomUUID()")
              .with("makeKey", "if (id == null) return null;"),
          key(risky("from a helper behind a guard"), "newKey(id)")
              .with("makeKey", "if (id == null) return null;")
              .with(
                  "helpers",
                  "static String newKey(String id) { return id.trim() + UUID.randomUUID(); }"),
          key(risky("from a helper that checks"), "newKey(id)")
              .with("makeKey", "if (id == null) return null;")
              .with(
                  "helpers",
                  "static String newKey(String id) { if (id == null) throw new IllegalStateException(); return id + UUID.randomUUID(); }"),
          key(
                  risky("on later attempts only"),
                  "attempt == 1 ? \"first-\" + id + System.identityHashCode(token) : " + RANDOM)
              .with("setUp", "Object token = new Object();")
              .inLoopsOnly(),
          key(risky("with the attempt's number"), "UUID.randomUUID() + \"-\" + attempt")
              .inLoopsOnly(),
          key(risky("from a helper that ends the attempts"), "newKey()")
              .with("setUp", "tries = 0;")
              .with("change", "if (tries >= 2) throw new IllegalStateException();")
              .with("helpers", "String newKey() { tries++; return " + RANDOM + "; }"),
          key(risky("from a helper that reads what a failure changes"), "newKey()")
              .with("change", "source = source + \"!\";")
              .with("helpers", "String newKey() { return source + UUID.randomUUID(); }"),
          risky("no key, with a shared builder").with("options", ", sharedOptions.build()"));

  static final List<Part> REQUESTS =
      List.of(
          request(safe("built once"), "params")
              .with("setUp", "ChargeCreateParams params = request(card, cents);"),
          request(safe("built in place"), BUILDER + ".build()"),
          request(safe("built by a helper"), "request(card, cents)"),
          request(safe("with a growing pause"), "request(card, cents)")
              .with("change", "count = count * 2 + 1;"),
          request(risky("another card in a variable"), "request(card, cents)")
              .with("change", "card = \"tok_backup\";")
              .inLoopsOnly(),
          request(risky("another card in a builder"), "builder.build()")
              .with("setUp", "ChargeCreateParams.Builder builder = " + BUILDER + ";")
              .with("change", "builder.setSource(\"tok_backup\");"),
          request(risky("another card in a field"), "request(source, cents)")
              .with("setUp", "source = card;")
              .with("change", "backOff();")
              .with("helpers", "void backOff() { source = \"tok_backup\"; }"),
          request(risky("the next card of a queue"), "request(cards.poll(), cents)")
              .with(
                  "setUp",
                  "Deque<String> cards = new ArrayDeque<>(List.of(card, \"tok_b\", \"tok_c\", \"tok_d\"));"),
          request(risky("a card by number"), "request(cards.get(attempt % 2), cents)")
              .with("setUp", "List<String> cards = List.of(\"tok_backup\", card);")
              .inLoopsOnly(),
          request(risky("a card from unseen code"), "request(wallet.get(), cents)"),
          request(risky("half the amount"), "setCashback(card, cents)")
              .with("change", "cents /= 2;")
              .with(
                  "helpers",
                  "ChargeCreateParams setCashback(String card, long cents) { return request(card, cents); }")
              .inLoopsOnly(),
          request(risky("an amount in an array"), "request(card, amounts[0])")
              .with("setUp", "long[] amounts = {cents};")
              .with("change", "amounts[0] -= 100;"),
          request(risky("changed metadata"), BUILDER + ".putAllMetadata(tags).build()")
              .with("setUp", "Map<String, String> tags = new HashMap<>();")
              .with("change", "log(tags);")
              .with(
                  "helpers",
                  "static void log(Map<String, String> tags) { tags.put(\"again\", \"yes\"); }"),
          request(
                  risky("a card by a switch"),
                  "request(switch (attempt) { case 1 -> card; default -> \"tok_backup\"; }, cents)")
              .inLoopsOnly(),
          request(risky("another card after the second failure"), "request(card, cents)")
              .with("setUp", "boolean retried = false;")
              .with("change", "if (retried) card = \"tok_backup\"; retried = true;")
              .inLoopsOnly(),
          request(risky("a card that moves up a line"), "request(card, cents)")
              .with("setUp", "String next = card;")
              .with("change", "card = next; next = \"tok_backup\";")
              .inLoopsOnly(),
          request(risky("another card after a flag in a cell"), "builder.build()")
              .with("setUp", "var builder = " + BUILDER + "; boolean[] retried = {false};")
              .with(
                  "change",
                  "if (retried[0]) builder.setSource(\"tok_backup\"); retried[0] = true;"),
          request(risky("a card by a flag"), "request(failed.get() ? \"tok_backup\" : card, cents)")
              .with("setUp", "var failed = new java.util.concurrent.atomic.AtomicBoolean();")
              .with("change", "failed.set(true);"),
          request(risky("a fee that a pause raises"), "request(card, cents + count)")
              .with("change", "sleep();")
              .with("helpers", "void sleep() { count += 10; }"),
          request(risky("a rotated list of cards"), "request(cards.get(0), cents)")
              .with("setUp", "List<String> cards = new ArrayList<>(List.of(card, \"tok_backup\"));")
              .with("change", "Collections.rotate(cards, 1);"),
          request(
                  risky("a growing description"),
                  BUILDER + ".setDescription(notes.toString()).build()")
              .with("setUp", "StringBuilder notes = new StringBuilder(\"order\");")
              .with("change", "notes.append(\" again\");"),
          request(
              risky("the time in metadata"),
              BUILDER + ".putMetadata(\"at\", \"\" + System.nanoTime()).build()"),
          request(
              risky("a count in the description"),
              BUILDER + ".setDescription(\"try \" + ++tries).build()"),
          request(
                  risky("the attempt in metadata"),
                  BUILDER + ".putMetadata(\"try\", String.valueOf(attempt)).build()")
              .inLoopsOnly());

  static final List<Part> CALLS =
      List.of(
          safe("static").with("send", "Charge.create(<request><options>)"),
          safe("client").with("send", "stripe.v1().charges().create(<request><options>)"),
          risky("a changed map")
              .with("send", "Charge.create(map<options>)")
              .with(
                  "setUp",
                  "Map<String, Object> map = new HashMap<>(Map.of(\"source\", card, \"amount\", cents));")
              .with("change", "map.put(\"description\", \"again\");"));

  static final List<Part> HANDLERS =
      List.of(
          catching(safe("lost connections"), "ApiConnectionException"),
          catching(
              safe("lost connections and limits"), "ApiConnectionException", "RateLimitException"),
          catching(safe("all of Stripe's failures"), "StripeException"),
          catching(safe("everything"), "Exception"),
          catching(risky("declines too"), "CardException", "ApiConnectionException"),
          catching(risky("declines apart"), "ApiConnectionException")
              .with("firstCatch", "catch (CardException e) { if (attempt >= 3) throw e; }"),
          catching(risky("declines by type"), "StripeException")
              .with("inspect", "if (e instanceof CardException && attempt < 3) continue;"),
          catching(risky("declines in a helper"), "StripeException")
              .with("inspect", "if (mayPass(e) && attempt < 3) continue;")
              .with(
                  "helpers",
                  "static boolean mayPass(Exception e) { return e instanceof CardException; }"),
          catching(risky("declines by code"), "StripeException")
              .with(
                  "inspect",
                  "if (\"card_declined\".equals(e.getCode()) && attempt < 3) continue;"));

  private AttemptParts() {}

  private static Part key(Part part, String key) {
    return part.with(
        "options", ", RequestOptions.builder().setIdempotencyKey(" + key + ").build()");
  }

  private static Part request(Part part, String request) {
    return part.with("request", request);
  }

  private static Part catching(Part part, String... types) {
    return part.with("caught", String.join(" | ", types))
        .with("caughtClasses", String.join(".class, ", types) + ".class")
        .with("isCaught", "e instanceof " + String.join(" || e instanceof ", types));
  }
}
