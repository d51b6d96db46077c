package dev.idemlint.acceptance.generated;

import static dev.idemlint.acceptance.generated.Block.Value.OPTIONS;
import static dev.idemlint.acceptance.generated.Block.Value.SENT;
import static dev.idemlint.acceptance.generated.Block.Value.SUPPLIER;
import static dev.idemlint.acceptance.generated.Block.Value.TEXT;
import static dev.idemlint.acceptance.generated.Block.onAny;
import static dev.idemlint.acceptance.generated.Block.onText;
import static dev.idemlint.acceptance.generated.Block.turning;

import java.util.List;

/** The blocks that make, carry, keep and send a key. None says whether it is a fault. */
final class ValueBlocks {
  private ValueBlocks() {}

  static final List<Block> SOURCES =
      List.of(
          onText("uuid", "String $out = UUID.randomUUID().toString(); $rest"),
          onText("nanos", "String $out = $in + System.nanoTime(); $rest"),
          onText(
              "millis",
              "String $out = String.format(\"%s-%d\", $in, System.currentTimeMillis()); $rest"),
          onText(
              "instant",
              "String $out = new StringBuilder($in).append(Instant.now()).toString(); $rest"),
          onText("random", "String $out = $in + ThreadLocalRandom.current().nextLong(); $rest"),
          onText("counter", "String $out = $in + \"-\" + COUNT$n.incrementAndGet(); $rest")
              .with("static final AtomicLong COUNT$n = new AtomicLong();"),
          onText("idHelper", "String $out = $in + Ids$n.next(); $rest")
              .with("static class Ids$n { static UUID next() { return UUID.randomUUID(); } }"),
          onText("initializer", "String $out = new Ticket$n().id; $rest")
              .with("static class Ticket$n { final String id = UUID.randomUUID().toString(); }"),
          onText(
              "freshOnABranch",
              """
          String made$n = $in;
          if ($choice) { made$n = UUID.randomUUID().toString(); }
          String $out = made$n; $rest"""),
          turning(
              TEXT,
              SUPPLIER,
              "freshSupplier",
              "Supplier<String> $out = () -> $in + UUID.randomUUID(); $rest"));

  static final Block SUPPLY = turning(SUPPLIER, TEXT, "supply", "String $out = $in.get(); $rest");

  static final List<Block> CARRIERS =
      List.of(
          onText("prefix", "String $out = \"shop-\" + $in; $rest"),
          onText("period", "String $out = $in + YearMonth.now(); $rest"),
          onText(
              "digest", "String $out = UUID.nameUUIDFromBytes($in.getBytes()).toString(); $rest"),
          onText(
              "overwrite",
              """
          String made$n = $in;
          note(made$n);
          made$n = order.id;
          String $out = made$n; $rest"""),
          onText("overwriteOnABranch", "String $out = $choice ? order.id : $in; $rest"),
          onText(
                  "overwriteField",
                  """
          Box$n box$n = new Box$n();
          box$n.value = $in;
          box$n.value = order.id;
          String $out = box$n.value; $rest""")
              .with("static class Box$n { String value; }"),
          turning(TEXT, SUPPLIER, "capture", "Supplier<String> $out = () -> $in; $rest"),
          SUPPLY,
          onAny("freshLogLine", "note(\"attempt \" + UUID.randomUUID()); $T $out = $in; $rest"),
          onAny("identity", "note(same$n(UUID.randomUUID())); $T $out = same$n($in); $rest")
              .with("static <V> V same$n(V value) { return value; }"),
          onAny("record", "$T $out = new Pair$n($in, UUID.randomUUID()).value(); $rest")
              .with("record Pair$n($T value, UUID trace) {}"),
          onAny(
                  "bean",
                  """
          Bean$n bean$n = new Bean$n();
          bean$n.setValue($in);
          bean$n.setTrace(System.nanoTime());
          $T $out = bean$n.getValue(); $rest""")
              .with(
                  """
          static class Bean$n {
            private $T value;
            private long trace;
            void setValue($T value) { this.value = value; }
            void setTrace(long trace) { this.trace = trace; }
            $T getValue() { return value; }
          }"""),
          onAny(
                  "lombok",
                  "$T $out = Built$n.builder().value($in).trace(UUID.randomUUID()).build().getValue(); $rest")
              .with("@lombok.Value @lombok.Builder static class Built$n { $T value; UUID trace; }"),
          onAny(
              "map",
              """
          Map<String, Object> map$n = new HashMap<>();
          map$n.put("value", $in);
          map$n.put("trace", UUID.randomUUID());
          $T $out = ($T) map$n.get("value"); $rest"""),
          onAny(
              "list",
              """
          List<$T> list$n = new ArrayList<>();
          list$n.add($in);
          $T $out = list$n.get(0); $rest"""),
          onAny("optional", "$T $out = Optional.of($in).map(v$n -> v$n).orElseThrow(); $rest"),
          onAny("method", "step$n(order, $memo, $in);")
              .with("void step$n(Order order, Memo $memo, $T $out) { $rest }"),
          onAny("port", "port$n.pay(order, $memo, $in);")
              .with(
                  """
          interface Port$n { void pay(Order order, Memo memo, $T value); }
          Port$n port$n = new Adapter$n();
          class Adapter$n implements Port$n {
            public void pay(Order order, Memo $memo, $T $out) { $rest }
          }"""),
          onAny("templateMethod", "new Steps$n().run(order, $memo, $in);")
              .with(
                  """
          abstract class Template$n {
            void run(Order order, Memo memo, $T value) { step(order, memo, value); }
            abstract void step(Order order, Memo memo, $T value);
          }
          class Steps$n extends Template$n {
            void step(Order order, Memo $memo, $T $out) { $rest }
          }"""),
          onAny("lambda", "Consumer<$T> use$n = $out -> { $rest }; use$n.accept($in);"),
          onAny(
              "anonymous", "new Runnable() { public void run() { $T $out = $in; $rest } }.run();"),
          onAny("finally", "try { $T $out = $in; $rest } finally { note(System.nanoTime()); }"),
          onAny("newMemo", "Memo memo$n = new Memo(); $T $out = $in; $rest"));

  /** Whether a key is remembered depends on where these blocks' memory was made. */
  static final List<Block> MEMORIES =
      List.of(
          onText(
                  "lazyField",
                  """
          if (kept$n == null) { kept$n = $in; }
          String $out = kept$n; $rest""")
              .with("String kept$n;"),
          onText(
              "lazyProperty",
              """
          if ($memo.slot$n == null) { $memo.slot$n = $in; }
          String $out = $memo.slot$n; $rest"""),
          onText(
              "lazyFreshProperty",
              """
          if ($memo.slot$n == null) { $memo.slot$n = UUID.randomUUID().toString(); }
          String $out = $memo.slot$n; $rest"""),
          onText("unguardedProperty", "$memo.slot$n = $in; String $out = $memo.slot$n; $rest"),
          onText(
              "unkeptFallback", "String $out = $memo.slot$n != null ? $memo.slot$n : $in; $rest"),
          onText(
                  "computeIfAbsent",
                  "String $out = keys$n.computeIfAbsent(order.id, id$n -> $in); $rest")
              .with("final Map<String, String> keys$n = new HashMap<>();"),
          onText(
              "putIfAbsent",
              """
          $memo.keys$n.putIfAbsent(order.id, $in);
          String $out = $memo.keys$n.get(order.id); $rest"""));

  static final Block CONSTANT = onText("constant", "String $out = \"checkout\"; $rest");

  static final Block SET_KEY =
      turning(
          TEXT,
          OPTIONS,
          "setKey",
          "RequestOptions $out = RequestOptions.builder().setIdempotencyKey($in).build(); $rest");

  static final List<Block> COPIES =
      List.of(
          turning(
              OPTIONS,
              OPTIONS,
              "fullCopy",
              "RequestOptions $out = $in.toBuilderFullCopy().build(); $rest"),
          turning(
              OPTIONS,
              OPTIONS,
              "partialCopy",
              "RequestOptions $out = $in.toBuilder().build(); $rest"));

  static final List<Block> SENDS =
      List.of(
          turning(
              OPTIONS,
              SENT,
              "charge",
              """
          try { Charge.create(Map.<String, Object>of("amount", order.cents), $in); }
          catch (StripeException e$n) { throw new IllegalStateException(e$n); }"""),
          turning(
              TEXT,
              SENT,
              "header",
              """
          HttpRequest request$n = HttpRequest.newBuilder(URI.create("http://127.0.0.1/pay"))
              .header("X-Request-Id", UUID.randomUUID().toString())
              .header("Idempotency-Key", $in)
              .POST(HttpRequest.BodyPublishers.ofString("amount=" + order.cents))
              .build();
          http.sendAsync(request$n, HttpResponse.BodyHandlers.discarding()).join();"""));
}
