package dev.idemlint.acceptance.growth;

import java.util.List;

/** Graphs in which loops and retries stand inside each other, so that passes would multiply. */
final class Repetitions {
  private Repetitions() {}

  private static final String LAST_SENDS =
      "void send#(Order order, String key) { Till.charge(order, key); }\n";

  static final List<CallGraph> GRAPHS =
      List.of(
          CallGraph.of(
              "NestedRetryLoops",
              40,
              LAST_SENDS,
              """
        void send@(Order order, String key) {
          for (int attempt = 1; ; attempt++) {
            try { send#(order, key); return; }
            catch (RuntimeException e) { if (attempt == 3) { throw e; } }
          }
        }"""),
          CallGraph.of(
              "NestedRetryCallbacks",
              40,
              LAST_SENDS
                  + """
        static void again(Runnable work) {
          while (true) { try { work.run(); return; } catch (RuntimeException e) { continue; } }
        }""",
              "void send@(Order order, String key) { again(() -> send#(order, key)); }"),
          CallGraph.of(
              "NestedRetryAnnotations",
              40,
              LAST_SENDS,
              "@Retry void send@(Order order, String key) { send#(order, key); }"),
          CallGraph.of(
              "NestedBatches",
              40,
              LAST_SENDS
                  + """
        interface Splitter { List<Order> parts(Order whole); }
        Splitter splitter;""",
              """
        void send@(Order order, String key) {
          for (Order part : splitter.parts(order)) { send#(part, key + part.id()); }
        }"""),
          new CallGraph(
              "LoopsInOneMethod",
              16,
              depth ->
                  "void send0(Order order, String key) {"
                      + "while (order.rush()) { try {".repeat(depth)
                      + "Till.charge(order, key);"
                      + "return; } catch (RuntimeException e) { } }".repeat(depth)
                      + "}"),
          CallGraph.of(
              "WrappersThatRepeat",
              16,
              ManyWays.PORT,
              """
        static class Again@ implements Port {
          Port inner;
          public void send(Order order, String key) {
            while (true) { try { inner.send(order, key); return; } catch (RuntimeException e) { } }
          }
        }
        static class FirstThatWorks@ implements Port {
          List<Port> ports;
          public void send(Order order, String key) {
            for (Port port : ports) {
              try { port.send(order, key); return; } catch (RuntimeException e) { }
            }
          }
        }"""),
          CallGraph.of(
              "RetryingBaseClass",
              40,
              """
        abstract static class Task {
          abstract void attempt(Order order, String key);
          void run(Order order, String key) {
            while (true) { try { attempt(order, key); return; } catch (RuntimeException e) { } }
          }
        }
        void send0(Order order, String key) { new Task0().run(order, key); }""",
              """
        static class Task@ extends Task {
          void attempt(Order order, String key) { Till.charge(order, key); }
          @org.springframework.kafka.annotation.KafkaListener(topics = "orders@")
          void on(Order order) { run(order, order.id()); }
        }"""),
          CallGraph.of(
              "SwitchingStateMachine",
              40,
              """
        void send0(Order order, String key) {
          int state = 0;
          while (true) {
            switch (state) {
              ...
              default -> {
                try { Till.charge(order, key); return; } catch (RuntimeException e) { state = 0; }
              }
            }
          }
        }""",
              "case @ -> state = order.cents() > @ ? # : 0;"),
          CallGraph.of(
              "StateObjects",
              40,
              """
        interface State { State next(Order order, String key); }
        void send0(Order order, String key) {
          State state = new State0();
          while (state != null) { state = state.next(order, key); }
        }
        static class State# implements State {
          public State next(Order order, String key) {
            try { Till.charge(order, key); return null; }
            catch (RuntimeException e) { return new State0(); }
          }
        }""",
              """
        static class State@ implements State {
          public State next(Order order, String key) { return order.rush() ? new State#() : this; }
        }"""));
}
