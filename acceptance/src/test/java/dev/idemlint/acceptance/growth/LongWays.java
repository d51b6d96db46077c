package dev.idemlint.acceptance.growth;

import java.util.List;

/** Graphs in which a key, a request or a payment lies at the end of a long way. */
final class LongWays {
  private LongWays() {}

  private static final String SEND_KEY0 =
      "void send0(Order order, String seed) { Till.charge(order, key0(seed)); }\n";
  private static final String LAST_SENDS =
      "void send#(Order order, String key) { Till.charge(order, key); }\n";

  static final List<CallGraph> GRAPHS =
      List.of(
          CallGraph.of(
              "LongChain",
              300,
              SEND_KEY0 + "String key#(String seed) { return seed; }",
              "String key@(String seed) { return key#(seed); }"),
          CallGraph.of(
              "LongChainOfNumbers",
              300,
              """
        void send0(Order order, String seed) { Till.charge(order, "k" + key0(seed.hashCode())); }
        long key#(long seed) { return seed; }""",
              "long key@(long seed) { return key#(seed); }"),
          CallGraph.of(
              "Diamonds",
              40,
              SEND_KEY0 + "String key#(String seed) { return seed; }",
              """
        String key@(String seed) { return left@(seed) + right@(seed); }
        String left@(String seed) { return key#(seed + "l"); }
        String right@(String seed) { return key#(seed + "r"); }"""),
          CallGraph.of(
              "MutualRecursion",
              100,
              SEND_KEY0
                  + "String key#(String seed) { return seed.isEmpty() ? key5(seed + '.') : seed; }",
              "String key@(String seed) { return seed.length() > 99 ? key0(seed) : key#(seed); }"),
          CallGraph.of(
              "DeepSend",
              300,
              LAST_SENDS,
              "void send@(Order order, String key) { send#(order, key); }"),
          CallGraph.of(
              "DiamondSend",
              40,
              LAST_SENDS,
              """
        void send@(Order order, String key) {
          if (order.rush()) { send#(order, key + "l"); } else { send#(order, key + "r"); }
        }"""),
          CallGraph.of(
              "WideInterfaces",
              16,
              LAST_SENDS,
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
        static class D@ extends A@ { public void send(Order order, String key) {} }"""),
          CallGraph.of(
              "DeepChange",
              30,
              """
        static class Ticket { String key; }
        void send0(Order order, String key) {
          Ticket ticket = new Ticket();
          ticket.key = order.id();
          check0(ticket, key);
          Till.charge(order, ticket.key);
        }
        void check#(Ticket ticket, String key) { ticket.key = key; }""",
              "void check@(Ticket ticket, String key) { check#(ticket, key); }"),
          CallGraph.of(
              "FarBody",
              30,
              """
        record Payment(String idempotencyKey, long cents) {}
        org.springframework.web.client.RestTemplate rest;
        void send0(Order order, String key) { post0(make0(order, key)); }
        Payment make#(Order order, String key) { return new Payment(key, order.cents()); }
        void post#(Payment body) { rest.postForObject("https://pay.example", body, String.class); }""",
              """
        Payment make@(Order order, String key) { return make#(order, key); }
        void post@(Payment body) { post#(body); }"""),
          CallGraph.of(
              "FarOptions",
              30,
              """
        void send0(Order order, String key) {
          var options = RequestOptions.builder();
          key0(options, key);
          Till.send(order, wrap0(options.build()));
        }
        void key#(RequestOptions.RequestOptionsBuilder it, String key) { it.setIdempotencyKey(key); }
        RequestOptions wrap#(RequestOptions it) { return it; }""",
              """
        void key@(RequestOptions.RequestOptionsBuilder it, String key) { key#(it, key); }
        RequestOptions wrap@(RequestOptions it) { return wrap#(it); }"""),
          CallGraph.of(
              "FarWrite",
              30,
              """
        jakarta.persistence.EntityManager entities;
        void send0(Order order, String key) { Till.charge(order, key); }
        @Retry(retryOn = jakarta.persistence.OptimisticLockException.class)
        void pay(Order order, Object account) {
          Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
          save0(account);
        }
        void save#(Object account) { entities.merge(account); }""",
              "void save@(Object account) { save#(account); }"),
          CallGraph.of(
              "EventsThatPublish",
              40,
              """
        org.springframework.context.ApplicationEventPublisher events;
        void send0(Order order, String key) { events.publishEvent(new Event0(order, key)); }
        record Event#(Order order, String key) {}
        @org.springframework.context.event.EventListener
        void on(Event# event) { Till.charge(event.order(), event.key()); }""",
              """
        record Event@(Order order, String key) {}
        @org.springframework.context.event.EventListener
        void left(Event@ event) { events.publishEvent(new Event#(event.order(), event.key())); }
        @org.springframework.context.event.EventListener
        void right(Event@ event) { events.publishEvent(new Event#(event.order(), event.key())); }"""));
}
