package dev.idemlint.acceptance.fixes;

import static dev.idemlint.acceptance.fixes.Part.risky;
import static dev.idemlint.acceptance.fixes.Part.safe;

import java.util.List;

/** The code that repeats a send: true retries, and code that looks like one and pays more often. */
final class RepeatParts {
  private static final String CATCH =
      "<firstCatch> catch (<caught> e) { <inspect> <change> if (attempt >= 3) throw e; }";
  private static final String CALLBACK =
      "() -> { <makeKey> try { return <send>; } catch (StripeException e) { <change> throw e; } }";
  private static final String TWINS =
      "pool.invokeAny(List.<Callable<Charge>>of(%1$s, %1$s))"
          .formatted("() -> { <makeKey> return <send>; }");
  private static final String MONO =
      "Mono.fromCallable(" + CALLBACK + ").retryWhen(Retry.max(2).filter(e -> <isCaught>))";

  /** The program's own retry helper. */
  private static final String RETRY =
      "<T> T retry(Callable<T> work) throws Exception { for (int attempt = 1; ; attempt++) { try { return work.call(); } "
          + CATCH.replace("<change>", "")
          + " } }";

  /** Each has a variable {@code attempt}. */
  static final List<Part> LOOPS =
      List.of(
          loop(
              safe("returns"),
              "for (int attempt = 1; ; attempt++) { <makeKey> try { return <send>; } %s }"),
          loop(
              safe("breaks"),
              "for (int attempt = 1; ; attempt++) { try { <makeKey> <send>; break; } %s } return null;"),
          loop(
              safe("sets a flag"),
              "boolean done = false; int attempt = 0; while (!done) { attempt++; <makeKey> try { <send>; done = true; } %s } return null;"),
          loop(
              safe("waits for a result"),
              "Charge charge = null; int attempt = 0; do { attempt++; <makeKey> try { charge = <send>; } %s } while (charge == null); return charge;"),
          loop(
              safe("retries each item"),
              "for (String item : List.of(\"a\", \"b\")) { for (int attempt = 1; ; attempt++) { <makeKey> try { <send>; break; } %s } } return null;"),
          loop(
              risky("instalments"),
              "for (int attempt = 1; attempt <= 3; attempt++) { <makeKey> try { <send>; } %s } return null;"),
          loop(
              risky("counts its successes"),
              "int seats = 0; for (int attempt = 1; seats < 3; attempt++) { <makeKey> try { <send>; seats++; } %s } return null;"),
          loop(
              risky("tops up"),
              "long total = 0; for (int attempt = 1; total < 2500; attempt++) { <makeKey> try { total += <send>.getAmount(); } %s } return null;"),
          loop(
              risky("leaves when unpaid"),
              "for (int attempt = 1; attempt <= 3; attempt++) { <makeKey> try { if (!<send>.getPaid()) break; } %s } return null;"),
          loop(
              risky("leaves after the second success"),
              "boolean second = false; for (int attempt = 1; ; attempt++) { <makeKey> try { Charge charge = <send>; if (second) return charge; second = true; } %s }"),
          loop(
                  risky("leaves when a helper says so"),
                  "for (int attempt = 1; ; attempt++) { <makeKey> try { Charge charge = <send>; if (succeeded()) return charge; } %s }")
              .with("helpers", "boolean succeeded() { return ++count >= 2; }"),
          loop(
              risky("goes on in finally"),
              "for (int attempt = 1; ; attempt++) { <makeKey> try { return <send>; } %s finally { if (attempt == 1) continue; } }"),
          loop(
              risky("items inside the retry"),
              "for (int attempt = 1; ; attempt++) { try { for (int seat = 0; seat < 2; seat++) { <makeKey> <send>; } return null; } %s }"),
          loop(
              risky("a retry inside a retry"),
              "for (int round = 1; ; round++) { try { for (int attempt = 1; ; attempt++) { <makeKey> try { return <send>; } %s } } catch (StripeException outer) { if (round == 2) throw outer; } }"),
          loop(
              risky("throws to go on"),
              "for (int attempt = 1; ; attempt++) { <makeKey> try { Charge charge = <send>; if (attempt == 1) throw new ApiConnectionException(\"next\"); return charge; } %s }"),
          loop(
              risky("continues at a label"),
              "next: for (int attempt = 1; ; attempt++) { <makeKey> try { Charge charge = <send>; for (int owed = attempt; owed < 2; owed++) { continue next; } return charge; } %s }"),
          loop(
              risky("counts down after success"),
              "int attempt = 0; int owed = 2; do { attempt++; <makeKey> try { <send>; attempt = 0; owed--; } %s } while (owed > 0); return null;"),
          loop(
              risky("clears its flag again"),
              "boolean done = false; for (int attempt = 1; !done; attempt++) { <makeKey> try { <send>; done = true; } %s if (attempt == 1) done = false; } return null;"),
          loop(
              risky("drains a queue"),
              "Deque<String> due = new ArrayDeque<>(List.of(\"a\", \"b\")); for (int attempt = 1; !due.isEmpty(); attempt++) { <makeKey> try { <send>; due.remove(); } %s } return null;"),
          loop(
              risky("breaks only from a switch"),
              "for (int attempt = 1; attempt < 3; attempt++) { <makeKey> switch (card) { default: try { <send>; break; } %s } } return null;"),
          loop(
              risky("wants a larger result"),
              "Charge charge = null; for (int attempt = 1; attempt < 3 && (charge == null || charge.getAmount() < 5000); attempt++) { <makeKey> try { charge = <send>; } %s } return charge;"),
          loop(
                  risky("calls itself after all has failed"),
                  "for (int attempt = 1; attempt < 3; attempt++) { <makeKey> try { return <send>; } %s } if (++depth > 1) throw new IllegalStateException(); return pay(card, cents, id);")
              .with("helpers", "int depth;"),
          loop(
              risky("follows a first try"),
              "try { return Charge.create(request(card, cents)); } catch (ApiConnectionException first) { for (int attempt = 1; ; attempt++) { <makeKey> try { return <send>; } %s } }"));

  static final List<Part> CALLBACKS =
      List.of(
          body(safe("own helper"), "return retry(" + CALLBACK + ");"),
          body(
              safe("own helper, through a variable"),
              "Callable<Charge> work = " + CALLBACK + "; return retry(work);"),
          body(
              safe("anonymous class"),
              "return retry(new Callable<Charge>() { public Charge call() throws Exception "
                  + CALLBACK.substring(6)
                  + " });"),
          body(safe("two payments"), "retry(%1$s); return retry(%1$s);".formatted(CALLBACK)),
          body(
              safe("Failsafe"),
              "return Failsafe.with(RetryPolicy.<Charge>builder().handle(<caughtClasses>).build()).get("
                  + CALLBACK
                  + ");"),
          body(safe("Reactor"), "return " + MONO + ".block();"),
          body(
              risky("started twice"),
              "Callable<Charge> work = " + CALLBACK + "; retry(work); return retry(work);"),
          body(
              risky("started for each item"),
              "Callable<Charge> work = "
                  + CALLBACK
                  + "; for (String item : List.of(\"a\", \"b\")) { retry(work); } return null;"),
          body(risky("a helper that pays twice"), "return withRetries(" + CALLBACK + ");")
              .with(
                  "helpers",
                  "<T> T withRetries(Callable<T> work) throws Exception { retry(work); return retry(work); }"),
          body(
              risky("kept for the next payment"),
              "if (kept == null) { kept = " + CALLBACK + "; } return retry(kept);"),
          body(risky("repeats after success"), "return " + MONO + ".repeat(2).blockLast();"),
          body(
              risky("subscribed to twice"),
              "Mono<Charge> payment = " + MONO + "; payment.block(); return payment.block();"),
          body(
              risky("retries on a result"),
              "return Failsafe.with(RetryPolicy.<Charge>builder().handle(<caughtClasses>).handleResultIf(charge -> ++count < 2).build()).get("
                  + CALLBACK
                  + ");"),
          body(
              risky("a retried stream"),
              "return Flux.range(0, 2).concatMap(seat -> Mono.fromCallable("
                  + CALLBACK
                  + ")).retry(2).blockLast();"),
          body(
                  risky("a helper that runs it for each seat"),
                  "return withRetries(2, " + CALLBACK + ");")
              .with(
                  "helpers",
                  "<T> T withRetries(int times, Callable<T> work) throws Exception { T last = null; while (times-- > 0) { last = retry(work); } return last; }"),
          body(
                  risky("handed out by a method"),
                  "Callable<Charge> work = payment(card, cents, id); retry(work); return retry(work);")
              .with(
                  "helpers",
                  "Callable<Charge> payment(String card, long cents, String id) { <setUp> return "
                      + CALLBACK
                      + "; }"),
          body(
              risky("zipped with itself"),
              "Mono<Charge> payment = " + MONO + "; return payment.then(payment).block();"),
          body(safe("hedged"), "return " + TWINS + ";"),
          body(
              risky("hedged, with handlers"),
              "return pool.invokeAny(List.<Callable<Charge>>of(%1$s, %1$s));".formatted(CALLBACK)),
          body(risky("two hedged payments"), TWINS + "; return " + TWINS + ";"));

  private RepeatParts() {}

  private static Part loop(Part part, String code) {
    return body(part, code.formatted(CATCH));
  }

  private static Part body(Part part, String code) {
    boolean usesTheHelper = code.matches(".*(?<!\\.)\\b(retry|withRetries)\\(.*");
    return part.with("body", code).with("retry", usesTheHelper ? RETRY : "");
  }
}
