package dev.idemlint.acceptance.generated;

import dev.idemlint.acceptance.generated.Block.Value;

/** Writes a recipe out as a Java class. */
final class ProgramText {
  static final String PACKAGE = "generated";

  private static final String CLASS =
      """
      package %s;

      import com.stripe.exception.*;
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import dev.failsafe.Failsafe;
      import dev.failsafe.RetryPolicy;
      import io.github.resilience4j.retry.Retry;
      import io.github.resilience4j.retry.RetryConfig;
      import io.reactivex.rxjava3.core.Completable;
      import java.net.URI;
      import java.net.http.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.concurrent.atomic.AtomicLong;
      import java.util.function.*;
      import org.springframework.jdbc.core.JdbcOperations;
      import org.springframework.transaction.annotation.*;
      import org.springframework.transaction.support.TransactionOperations;
      import reactor.core.publisher.Mono;

      public class %s {
      public HttpClient http;
      public Executor executor;
      public JdbcOperations jdbc;
      public TransactionOperations transactions;

      public static class Order {
        public String id;
        public long cents;
        public boolean[] choices;
      }

      public static class Memo {
      %s}

      static void note(Object line) {}

      %s
      public void pay(Order order, Memo memo) {
      %s
      }
      %s}
      """;

  private final Recipe recipe;
  private final StringBuilder members = new StringBuilder();
  private final StringBuilder slots = new StringBuilder();
  private int choices;

  private ProgramText(Recipe recipe) {
    this.recipe = recipe;
  }

  static String of(Recipe recipe) {
    ProgramText text = new ProgramText(recipe);
    String body = "String value0 = order.id;\n" + text.from(1, Value.TEXT, "memo");
    return CLASS.formatted(
        PACKAGE, recipe.className(), text.slots, recipe.entry(), body, text.members);
  }

  /** The code of block {@code n}, counted from 1, with all later blocks in it. */
  private String from(int n, Value value, String memo) {
    if (n > recipe.blocks().size()) {
      return "";
    }
    Block block = recipe.blocks().get(n - 1);
    if (block.code().contains("slot$n")) {
      slots.append("  String slot" + n + ";\n");
    }
    if (block.code().contains("$memo.keys$n")) {
      slots.append("  final Map<String, String> keys" + n + " = new HashMap<>();\n");
    }
    String choice = block.branches() ? "order.choices[" + choices++ + "]" : "";
    String rest =
        from(n + 1, block.after(value), block.code().contains("memo$n") ? "memo" + n : memo);
    if (!block.members().isEmpty()) {
      members.append('\n').append(fill(block.members(), n, value, memo, rest)).append('\n');
    }
    return fill(block.code().replace("$choice", choice), n, value, memo, rest);
  }

  private static String fill(String template, int n, Value value, String memo, String rest) {
    return template
        .replace("$in", "value" + (n - 1))
        .replace("$out", "value" + n)
        .replace("$T", value.type)
        .replace("$memo", memo)
        .replace("$n", Integer.toString(n))
        .replace(" $rest", "\n" + rest + "\n");
  }
}
