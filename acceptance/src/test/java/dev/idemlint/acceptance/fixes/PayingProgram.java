package dev.idemlint.acceptance.fixes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A generated class whose method {@code pay} repeats a send. */
record PayingProgram(String name, List<Part> parts) {
  private static final Pattern SLOT = Pattern.compile("<([a-z]\\w+)>");
  private static final String TEMPLATE =
      """
      package shop;

      import com.stripe.StripeClient;
      import com.stripe.exception.*;
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import com.stripe.param.ChargeCreateParams;
      import dev.failsafe.*;
      import java.util.*;
      import java.util.concurrent.*;
      import reactor.core.publisher.*;
      import reactor.util.retry.Retry;

      public class %s {
        public StripeClient stripe;
        public ExecutorService pool;
        public java.util.function.Supplier<String> wallet;
        final RequestOptions.RequestOptionsBuilder sharedOptions = RequestOptions.builder();
        Callable<Charge> kept;
        String source;
        int count;
        int tries;

        public Object pay(String card, long cents, String id) throws Exception {
          <setUp>
          <body>
        }

        static ChargeCreateParams request(String card, long cents) {
          return ChargeCreateParams.builder().setSource(card).setAmount(cents).build();
        }

        <retry>

        <helpers>
      }
      """;

  /** Every part that a program can have. */
  static List<Part> allParts() {
    return choices(true, true).stream().flatMap(List::stream).toList();
  }

  /**
   * A program with that part. Its other parts are safe, so that none hides the given one's risk.
   */
  static PayingProgram around(Part given, int number, Random random) {
    boolean isLoop =
        given.needsLoop()
            || RepeatParts.LOOPS.contains(given)
            || (!RepeatParts.CALLBACKS.contains(given) && random.nextBoolean());
    List<Part> parts = new ArrayList<>();
    for (List<Part> choice : choices(isLoop, !isLoop)) {
      List<Part> safe = choice.stream().filter(part -> !part.risky()).toList();
      parts.add(choice.contains(given) ? given : safe.get(random.nextInt(safe.size())));
    }
    return new PayingProgram("Shop" + number, parts);
  }

  private static List<List<Part>> choices(boolean loops, boolean callbacks) {
    List<Part> repeats =
        Stream.concat(
                RepeatParts.LOOPS.stream().filter(part -> loops),
                RepeatParts.CALLBACKS.stream().filter(part -> callbacks))
            .toList();
    return List.of(
        repeats,
        AttemptParts.KEYS,
        AttemptParts.REQUESTS,
        AttemptParts.CALLS,
        AttemptParts.HANDLERS);
  }

  boolean isRisky() {
    return parts.stream().anyMatch(Part::risky);
  }

  /** Whether its author has planned for a card that is declined now and good a little later. */
  boolean waitsForFunds() {
    String code = fill("<body> <retry>");
    return Stream.of("CardException", "card_declined", "mayPass(").anyMatch(code::contains);
  }

  String path() {
    return "shop/" + name + ".java";
  }

  String text() {
    return fill(TEMPLATE.formatted(name));
  }

  /** Whether it sets a random key that {@link #blindlyFixed} can find. */
  boolean setsARandomKey() {
    return fill("<body>").contains(AttemptParts.RANDOM);
  }

  /** The class {@code Blind} + name, with one key for each call of {@code pay}, come what may. */
  String blindlyFixed() {
    String body =
        "String one = "
            + AttemptParts.RANDOM
            + "; "
            + fill("<body>").replace(AttemptParts.RANDOM, "one");
    return fill(TEMPLATE.formatted("Blind" + name).replace("<body>", body));
  }

  private String fill(String template) {
    return SLOT.matcher(template)
        .replaceAll(slot -> Matcher.quoteReplacement(fill(codeFor(slot.group(1)))));
  }

  private String codeFor(String slot) {
    return parts.stream()
        .filter(part -> part.slots().containsKey(slot))
        .map(part -> part.slots().get(slot))
        .collect(joining(" "));
  }

  @Override
  public String toString() {
    return name + parts.stream().map(Part::name).toList();
  }
}
