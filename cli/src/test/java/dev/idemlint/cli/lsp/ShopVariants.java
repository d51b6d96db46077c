package dev.idemlint.cli.lsp;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Random texts for the files of a shop. What each means depends on the others: through calls,
 * constants, return types, supertypes, annotations, packages and callers. The first choices, which
 * are the likeliest, together make faults that run through every file.
 */
final class ShopVariants {
  private static final Pattern CHOICE = Pattern.compile("«(.*?)»", Pattern.DOTALL);
  private static final String HEADER =
      """
      «|\n|\n\n»package «shop|shop|shop|shop|shop|shop|shop|store»;
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import java.net.http.*;
      import java.util.*;
      import java.util.concurrent.Callable;
      import org.eclipse.microprofile.faulttolerance.Retry;
      """;
  private static final Map<String, String> TEMPLATES =
      Map.of(
          "Keys",
          """
          class «Keys|Keys|Keys|Ids» «extends BaseKeys|» {
            static String of(String order) {
              return «salt(order)|order|order + UUID.randomUUID()|"fixed"|Names.PREFIX + Names.NONCE»;
            }
          }
          """,
          "BaseKeys",
          """
          class BaseKeys {
            static String «salt|salt|pepper»(String order) { return order + «System.nanoTime()|1»; }
          }
          """,
          "Names",
          """
          class Names {
            static final String HEADER = «"Idempotency-Key"|"Idempotency" + "-Key"|"X-Trace-Id"»;
            static final String PREFIX = "order-";
            static final String NONCE = «"1"|UUID.randomUUID().toString()»;
            static final int RETRIES = «3|0»;
          }
          """,
          "Gateway",
          """
          interface Gateway {
            «@Retry(maxRetries = Names.RETRIES)|@Retry|»
            void pay(String order, String key) throws Exception;
          }
          """,
          "StripeGateway",
          """
          class StripeGateway «implements Gateway|implements Gateway|» {
            public void pay(String order, String key) throws Exception {
              Charge.create(Map.of("order", order)«, RequestOptions.builder().setIdempotencyKey(key).build()||, RequestOptions.builder().setIdempotencyKey(Keys.of(order)).build()»);
            }
          }
          """,
          "HttpGateway",
          """
          class HttpGateway «implements Gateway|» {
            HttpClient http;
            public void pay(String order, String key) throws Exception {
              http.send(
                  HttpRequest.newBuilder().header(Names.HEADER, «Keys.of(order)|key»)
                      .POST(HttpRequest.BodyPublishers.ofString(order)).build(),
                  HttpResponse.BodyHandlers.discarding());
            }
          }
          """,
          "Wiring",
          """
          class Wiring {
            static «Gateway|StripeGateway|HttpGateway» gateway;
            static void run(Callable<?> work) throws Exception {
              «while (true) { try { work.call(); return; } catch (Exception e) {} }|work.call();»
            }
          }
          """,
          "Checkout",
          """
          class Checkout {
            «||@SuppressWarnings("idemlint")» «|@Retry»
            void buy(String order) throws Exception {
              «Wiring.run(() -> { Wiring.gateway.pay(order, Keys.of(order)); return null; });|Wiring.gateway.pay(order, Keys.of(order));|»
            }
            void buyAll(List<String> orders) throws Exception {
              «for (String order : orders) buy(order);|»
            }
          }
          """);

  static final List<String> NAMES = TEMPLATES.keySet().stream().sorted().toList();

  private ShopVariants() {}

  static String text(String name, Random random) {
    return CHOICE
        .matcher(HEADER + TEMPLATES.get(name))
        .replaceAll(
            choice -> {
              String[] options = choice.group(1).split("\\|", -1);
              return Matcher.quoteReplacement(
                  options[random.nextBoolean() ? 0 : random.nextInt(options.length)]);
            });
  }
}
