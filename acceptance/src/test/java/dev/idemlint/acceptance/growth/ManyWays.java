package dev.idemlint.acceptance.growth;

import java.util.List;

/** Graphs with many callers, implementations or branches, of which any may hold the fault. */
final class ManyWays {
  private ManyWays() {}

  static final String PORT =
      """
      interface Port { void send(Order order, String key); }
      Port port;
      void send0(Order order, String key) { port.send(order, key); }
      static class Last implements Port {
        public void send(Order order, String key) { Till.charge(order, key); }
      }
      """;

  /** Each call sets one more flag either way, and the last adds to the key for each that is set. */
  private static String flagsThatChooseTheKey(int flags) {
    String calls =
        CallGraph.fill(
            """
      void send0(Order order, String key) { flag0(order, key, new java.util.HashMap<>()); }""",
            """
      void flag@(Order order, String key, java.util.Map<String, Boolean> flags) {
        if (order.rush()) { flags.put("@", true); flag#(order, key, flags); }
        else { flags.put("@", false); flag#(order, key, flags); }
      }""",
            flags);
    String last =
        CallGraph.fill(
            """
      void flag#(Order order, String key, java.util.Map<String, Boolean> flags) {
        ...
        Till.charge(order, key);
      }""",
            "if (flags.get(\"@\")) { key += \"@\"; }",
            flags);
    return calls + last;
  }

  static final List<CallGraph> GRAPHS =
      List.of(
          CallGraph.of(
              "ManyCallers",
              200,
              "void send0(Order order, String key) { Till.charge(order, key); }",
              "@Retry void caller@(Order order) { send0(order, \"@-\" + order.id()); }"),
          CallGraph.of(
              "ManyImplementations",
              120,
              """
        interface Policy { String key(String seed); }
        Policy policy;
        void send0(Order order, String seed) { Till.charge(order, policy.key(seed)); }""",
              "static class P@ implements Policy { public String key(String s) { return s + \"@\"; } }"),
          CallGraph.of(
              "ManySenders",
              120,
              PORT,
              """
        static class A@ implements Port {
          public void send(Order order, String key) { Till.charge(order, key + "@"); }
        }"""),
          CallGraph.of(
              "Wrappers",
              40,
              PORT,
              """
        static class W@ implements Port {
          Port inner;
          public void send(Order order, String key) { inner.send(order, key); }
        }"""),
          CallGraph.of(
              "WrappersThatLogIn",
              12,
              """
        record Request(Order order, String key, String token) {}
        interface Port { String send(Request request); }
        Port port;
        void send0(Order order, String key) { port.send(new Request(order, key, null)); }
        static class Last implements Port {
          public String send(Request it) { Till.charge(it.order(), it.key()); return it.token(); }
        }""",
              """
        static class W@ implements Port {
          Port inner;
          String token;
          Request last;
          public String send(Request it) {
            if (token == null) { token = inner.send(new Request(it.order(), it.key(), "w@")); }
            last = it;
            return inner.send(new Request(it.order(), it.key(), token));
          }
        }"""),
          CallGraph.of(
              "StatesThatDouble",
              10,
              """
              record Request(Order order, String key, String token) {}
              void send0(Order order, String key) { step0(new Request(order, key, null)); }
              String step#(Request it) { Till.charge(it.order(), it.key()); return it.token(); }""",
              """
              String token@;
              Request last@;
              String step@(Request it) {
                if (token@ == null) { token@ = step0(new Request(it.order(), it.key(), "w@")); }
                last@ = it;
                return step#(new Request(it.order(), it.key(), token@));
              }"""),
          new CallGraph("FlagsThatChooseTheKey", 20, ManyWays::flagsThatChooseTheKey),
          CallGraph.of(
              "CallbacksThatDouble",
              16,
              """
              void send0(Order order, String key) { step0(order, key, () -> {}); }
              void step#(Order order, String key, Runnable then) { Till.charge(order, key); then.run(); }""",
              """
              void step@(Order order, String key, Runnable then) {
                if (order.cents() == @) {
                  step#(order, key, () -> { then.run(); System.out.println(@); });
                } else {
                  step#(order, key, () -> { System.out.println(); then.run(); });
                }
              }"""),
          CallGraph.of(
              "CommandBus",
              40,
              """
        interface Command { Order order(); String key(); }
        interface Handler<C extends Command> { void handle(C command); }
        java.util.Map<Class<?>, Handler<Command>> handlers;
        void dispatch(Command command) { handlers.get(command.getClass()).handle(command); }
        void send0(Order order, String key) { dispatch(new C0(order, key)); }
        record C#(Order order, String key) implements Command {}
        class H# implements Handler<C#> {
          public void handle(C# command) { Till.charge(command.order(), command.key()); }
        }""",
              """
        record C@(Order order, String key) implements Command {}
        class H@ implements Handler<C@> {
          public void handle(C@ command) { dispatch(new C#(command.order(), command.key())); }
        }"""),
          CallGraph.of(
              "LastOfMany",
              40,
              """
        void post(Order order, RequestOptions it) { Till.send(order, it); }
        void send0(Order order, String key) { all(order, key); }
        void all(Order order, String key) { ... post(order, Till.keyed(key)); }""",
              "post(order, Till.keyed(order.id() + \"@\"));"),
          CallGraph.of(
              "LastOfManyPaths",
              40,
              """
        static class Draft { String key; boolean ready; }
        Draft draft(String key) { return fill(key); }
        Draft fill(String key) { Draft it = new Draft(); it.key = key; it.ready = true; return it; }
        void send0(Order order, String key) { route(order, key); }
        void route(Order order, String key) {
          ...
          Draft draft = draft(key);
          if (draft.ready) { Till.charge(order, draft.key); }
        }""",
              "if (order.cents() == @) { Till.charge(order, order.id() + draft(key).ready); return; }"),
          CallGraph.of(
              "LastOfManyObjects",
              100,
              """
        void send0(Order order, String key) { Till.send(order, options(order, key)); }
        RequestOptions options(Order order, String key) { ... return Till.keyed(key); }""",
              "if (order.cents() == @) { return Till.keyed(order.id() + \"@\"); }"),
          CallGraph.of(
              "LastOfManyKeys",
              300,
              """
        void send0(Order order, String key) {
          var it = RequestOptions.builder();
          ...
          if (order.rush()) { it.setIdempotencyKey(key); }
          Till.send(order, it.build());
        }""",
              "if (order.cents() == @) { it.setIdempotencyKey(order.id() + \"@\"); }"));
}
