package dev.idemlint.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Call graphs that overflow or never end under a naive walk, each with a fault at its far end. */
class StressTest {
  private static Project project;

  @BeforeAll
  static void writeProject(@TempDir Path folder) throws IOException {
    project =
        new Project(folder, Javac.current()).addAll(Path.of("src/test/cases/java17/shop"), "shop");
    addKeyGraph(
        "LongChain",
        repeat(1000, "String key@(String seed) { return key#(seed); }")
            + "String key1000(String seed) { return seed; }");
    // 2^40 paths lead to the last method.
    addKeyGraph(
        "Diamonds",
        repeat(
                40,
                """
                String key@(String seed) { return left@(seed) + right@(seed); }
                String left@(String seed) { return key#(seed + "l"); }
                String right@(String seed) { return key#(seed + "r"); }
                """)
            + "String key40(String seed) { return seed; }");
    addKeyGraph(
        "MutualRecursion",
        repeat(
                50,
                "String key@(String seed) { return seed.length() > 99 ? key0(seed) : key#(seed); }")
            + "String key50(String seed) { return seed.isEmpty() ? key25(seed + '.') : seed; }");
    addKeyGraph(
        "ManyImplementations",
        "interface Policy { String key(String seed); }\n"
            + "Policy policy;\n"
            + "String key0(String seed) { return policy.key(seed); }\n"
            + repeat(
                500,
                "static class P@ implements Policy { public String key(String s) { return s + \"@\"; } }"));
    addSendGraph(
        "DeepSend",
        repeat(1000, "void send@(Order order, String key) { send#(order, key); }")
            + "void send1000(Order order, String key) { Till.charge(order, key); }");
    addSendGraph(
        "DiamondSend",
        repeat(
                40,
                """
                void send@(Order order, String key) {
                  if (order.rush()) { send#(order, key + "l"); } else { send#(order, key + "r"); }
                }
                """)
            + "void send40(Order order, String key) { Till.charge(order, key); }");
    addSendGraph(
        "ManySenders",
        "interface Port { void send(Order order, String key); }\n"
            + "Port port;\n"
            + "void send0(Order order, String key) { port.send(order, key); }\n"
            + repeat(
                500,
                """
                static class A@ implements Port {
                  public void send(Order order, String key) { Till.charge(order, key + "@"); }
                }
                """));
    addFarGraphs();
  }

  /** Faults that a search with a limit on its depth or its width would lose. */
  private static void addFarGraphs() throws IOException {
    addSendGraph(
        "WideInterfaces",
        repeat(
                8,
                """
                interface Port@ { void send(Order order, String key); }
                Port@ port@;
                void send@(Order order, String key) { port@.send(order, key); }
                class Open@ implements Port@ {
                  public void send(Order order, String key) { send#(order, key); }
                }
                static class A@ implements Port@ { public void send(Order order, String key) {} }
                static class B@ extends A@ { public void send(Order order, String key) {} }
                static class C@ extends A@ { public void send(Order order, String key) {} }
                static class D@ extends A@ { public void send(Order order, String key) {} }
                """)
            + "void send8(Order order, String key) { Till.charge(order, key); }");
    addSendGraph(
        "DeepChange",
        """
        static class Ticket { String key; }
        void send0(Order order, String key) {
          Ticket ticket = new Ticket();
          ticket.key = order.id();
          check0(ticket, key);
          Till.charge(order, ticket.key);
        }
        void check30(Ticket ticket, String key) { ticket.key = key; }
        """
            + repeat(30, "void check@(Ticket ticket, String key) { check#(ticket, key); }"));
    addSendGraph(
        "FarBody",
        """
        record Payment(String idempotencyKey, long cents) {}
        org.springframework.web.client.RestTemplate rest;
        void send0(Order order, String key) { post0(make0(order, key)); }
        Payment make30(Order order, String key) { return new Payment(key, order.cents()); }
        void post30(Payment body) { rest.postForObject("https://pay.example", body, String.class); }
        """
            + repeat(
                30,
                """
                Payment make@(Order order, String key) { return make#(order, key); }
                void post@(Payment body) { post#(body); }
                """));
    addSendGraph(
        "FarOptions",
        """
        void send0(Order order, String key) {
          var options = com.stripe.net.RequestOptions.builder();
          key0(options, key);
          Till.send(order, wrap0(options.build()));
        }
        void key30(com.stripe.net.RequestOptions.RequestOptionsBuilder options, String key) {
          options.setIdempotencyKey(key);
        }
        com.stripe.net.RequestOptions wrap30(com.stripe.net.RequestOptions it) { return it; }
        """
            + repeat(
                30,
                """
                void key@(com.stripe.net.RequestOptions.RequestOptionsBuilder it, String key) {
                  key#(it, key);
                }
                com.stripe.net.RequestOptions wrap@(com.stripe.net.RequestOptions it) {
                  return wrap#(it);
                }
                """));
    addSendGraph(
        "LastOfMany",
        "void send0(Order order, String key) { all(order, key); }\n"
            + "void all(Order order, String key) {"
            + repeat(40, "post(order, Till.keyed(order.id() + \"@\"));")
            + "post(order, Till.keyed(key)); }\n"
            + "void post(Order order, com.stripe.net.RequestOptions it) { Till.send(order, it); }");
    addSendGraph(
        "LastOfManyPaths",
        """
        static class Draft { String key; boolean ready; }
        Draft draft(String key) { return fill(key); }
        Draft fill(String key) { Draft it = new Draft(); it.key = key; it.ready = true; return it; }
        void send0(Order order, String key) { route(order, key); }
        void route(Order order, String key) {
        """
            + repeat(
                40,
                "if (order.cents() == @) { Till.charge(order, order.id() + draft(key).ready); return; }")
            + "Draft draft = draft(key); if (draft.ready) { Till.charge(order, draft.key); } }");
    addSendGraph(
        "LastOfManyObjects",
        "void send0(Order order, String key) { Till.send(order, options(order, key)); }\n"
            + "com.stripe.net.RequestOptions options(Order order, String key) {"
            + repeat(100, "if (order.cents() == @) { return Till.keyed(order.id() + \"@\"); }")
            + "return Till.keyed(key); }");
    addSendGraph(
        "LastOfManyKeys",
        "void send0(Order order, String key) { var it = com.stripe.net.RequestOptions.builder();"
            + repeat(600, "if (order.cents() == @) { it.setIdempotencyKey(order.id() + \"@\"); }")
            + "if (order.rush()) { it.setIdempotencyKey(key); } Till.send(order, it.build()); }");
    project.add(
        "stress/FarWrite.java",
        """
        package stress;

        import jakarta.persistence.*;
        import shop.*;

        class FarWrite {
          EntityManager entities;

          @org.eclipse.microprofile.faulttolerance.Retry(retryOn = OptimisticLockException.class)
          void pay(Order order, Object account) {
            Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
            save0(account);
          }

          void save30(Object account) { entities.merge(account); }
        %s
        }
        """
            .formatted(repeat(30, "void save@(Object account) { save#(account); }")));
  }

  /** The limit only keeps a hang from stopping the build. */
  @ParameterizedTest
  @EnumSource
  @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void findsEachFaultAndNoOther(FrontEnd frontEnd) throws Exception {
    assertThat(frontEnd.findings(project)).containsExactlyElementsOf(project.expected());
  }

  /** Members in which a key is computed from the argument of {@code key0}. */
  private static void addKeyGraph(String name, String members) throws IOException {
    addSendGraph(
        name,
        "void send0(Order order, String seed) { Till.charge(order, key0(seed)); }\n" + members);
  }

  /** Members in which the arguments of {@code send0} reach a payment. */
  private static void addSendGraph(String name, String members) throws IOException {
    project.add(
        "stress/" + name + ".java",
        """
        package stress;

        import org.eclipse.microprofile.faulttolerance.Retry;
        import shop.*;

        class %s {
          @Retry
          void fresh(Order order) {
            send0(order, Ids.next()); // expect: UnstableKeyInRetry
          }

          @Retry
          void stable(Order order) {
            send0(order, order.id());
          }

        %s
        }
        """
            .formatted(name, members));
  }

  /** Copies of a template in which {@code @} is the copy's number and {@code #} the next one's. */
  private static String repeat(int times, String template) {
    return IntStream.range(0, times)
        .mapToObj(i -> template.replace("@", "" + i).replace("#", "" + (i + 1)))
        .collect(joining("\n", "", "\n"));
  }
}
