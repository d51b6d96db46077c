package dev.idemlint.acceptance.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A Kotlin program, as steps that each hand a key on to the rest. The last one pays.
 *
 * <p>In a step, {@code KEY} is the key so far, {@code REST} the steps that follow, and {@code #} a
 * number that makes its names its own. A step that declares {@code key#} gives the rest that key.
 */
record KotlinRecipe(int number, List<String> steps) {
  static final String PACKAGE = "generated";

  /** What all the programs use. */
  static final String SHARED =
      """
      package generated

      import java.util.UUID

      @JvmInline value class Wrapped(val text: String)
      data class Command(val key: String, val trace: String = UUID.randomUUID().toString())
      data class Ticket(val order: String, val key: Wrapped = Wrapped("t-$order"))
      sealed interface Choice {
          class Given(val key: String) : Choice
          object Open : Choice
      }
      interface Keyed { fun key(): String }
      class Fixed(private val key: String) : Keyed { override fun key() = key }
      class Handing(inner: Fixed) : Keyed by inner
      class Slot { var key: String = "" }
      class Once(seed: String) { val key by lazy { seed + UUID.randomUUID() } }
      typealias Suffix = (String) -> String
      object Ids { fun next() = UUID.randomUUID().toString() }

      fun String.tagged(tag: String = "v1") = "$tag:$this"
      fun salted(key: String, salt: String = Ids.next()) = key + salt
      val String.shout get() = uppercase()
      fun <T> persist(block: () -> T): T {
          repeat(2) { try { return block() } catch (e: IllegalStateException) { } }
          return block()
      }
      inline fun <T> inlineTwice(block: (Int) -> T): T {
          var attempt = 0
          while (true) try { return block(attempt) } catch (e: IllegalStateException) { if (++attempt == 2) throw e }
      }
      """;

  /** These keep a key as it is, or change it in the same way each time. */
  private static final List<String> CARRIERS =
      List.of(
          "val key# = \"pay-$KEY\"\nREST",
          "val key# = KEY.tagged()\nREST",
          "val key# = KEY.shout\nREST",
          "val key# = Wrapped(KEY).text\nREST",
          "val key# = Ticket(KEY).key.text\nREST",
          "val (key#, _) = Command(KEY)\nREST",
          "val key# = Command(trace = Ids.next(), key = KEY).copy(trace = Ids.next()).key\nREST",
          "val (_, key#) = Ids.next() to KEY\nREST",
          "val key# = Slot().apply { key = KEY }.key\nREST",
          "val key# = with(Slot()) { key = Ids.next(); key = KEY; key }\nREST",
          "KEY.let { key# ->\nREST\n}",
          "val key# = KEY.takeIf { it.length > 1 } ?: order.id\nREST",
          "val key# = buildString { append(KEY); append('x') }\nREST",
          "val key# = listOf(KEY, \"x\").joinToString(\"-\")\nREST",
          "val key# = mapOf(\"key\" to KEY, \"trace\" to Ids.next()).getValue(\"key\")\nREST",
          "val key# = Handing(Fixed(KEY)).key()\nREST",
          "val key# = object : Keyed { override fun key() = KEY }.key()\nREST",
          "val key# = when (val choice: Choice = Choice.Given(KEY)) { is Choice.Given -> choice.key; Choice.Open -> order.id }\nREST",
          "val suffix#: Suffix = { it + 1 }\nval key# = suffix#(KEY)\nREST",
          "fun local#() = KEY + 2\nval key# = local#()\nREST",
          "val key# by lazy { KEY }\nREST",
          "val key# = salted(salt = \"s\", key = KEY)\nREST",
          "val key# = runCatching { KEY }.getOrThrow()\nREST",
          "var key# = Ids.next()\nkey# = KEY\nREST",
          "val key# = kotlinx.coroutines.runBlocking { KEY }\nREST");

  private static final List<String> REFRESHERS =
      List.of(
          "val key# = \"$KEY-${System.nanoTime()}\"\nREST",
          "val key# = salted(KEY)\nREST",
          "val key# = Command(KEY).trace\nREST",
          "val key# = Command(KEY).copy(key = Ids.next()).key\nREST",
          "val key# = Once(KEY).key\nREST",
          "val key# = KEY + kotlin.random.Random.nextLong()\nREST",
          "val key# = run(Ids::next)\nREST",
          "var key# = KEY\nkey# += Ids.next()\nREST");

  private static final List<String> REPEATS =
      List.of(
          "persist {\nREST\nUnit\n}",
          "inlineTwice {\nREST\nUnit\n}",
          "inlineTwice { attempt# ->\nval key# = \"$KEY-$attempt#\"\nREST\nUnit\n}",
          "for (attempt# in 1..2) try {\nREST\nbreak\n} catch (e: IllegalStateException) { if (attempt# == 2) throw e }",
          "run done#@{ repeat(2) { attempt# -> runCatching {\nREST\n}.onSuccess { return@done# }.onFailure { if (attempt# == 1) throw it } } }",
          "var left# = 2\ndo { val result# = runCatching {\nREST\n}\nif (--left# == 0) result#.getOrThrow() } while (result#.isFailure)",
          "fun again#(left: Int) { try {\nREST\n} catch (e: IllegalStateException) { if (left == 0) throw e; again#(left - 1) } }\nagain#(1)",
          "var kept#: String? = null\npersist {\nval key# = kept# ?: (KEY + Ids.next()).also { kept# = it }\nREST\nUnit\n}",
          "val once# = Once(KEY)\npersist {\nval key# = once#.key\nREST\nUnit\n}");

  static KotlinRecipe draw(int number, Random random) {
    List<String> steps = new ArrayList<>();
    for (List<String> kind : List.of(CARRIERS, CARRIERS, CARRIERS, REFRESHERS, REPEATS, REPEATS)) {
      if (random.nextInt(5) > 0) {
        steps.add(random.nextInt(steps.size() + 1), kind.get(random.nextInt(kind.size())));
      }
    }
    return new KotlinRecipe(number, steps);
  }

  String className() {
    return "KotlinShop" + number;
  }

  String text() {
    return "package %s\n\nclass %s {\nfun pay(order: shop.Order) {\nval id = order.id\n%s\n}\n}\n"
        .formatted(PACKAGE, className(), from(0, "id"));
  }

  private String from(int position, String key) {
    if (position == steps.size()) {
      return "shop.Till.charge(order, " + key + ")";
    }
    String step = steps.get(position);
    String rest = from(position + 1, step.contains("key#") ? "key" + position : key);
    return step.replace("#", Integer.toString(position)).replace("KEY", key).replace("REST", rest);
  }
}
