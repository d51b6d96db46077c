package dev.idemlint.acceptance.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.acceptance.FrontEnd;
import dev.idemlint.acceptance.Javac;
import dev.idemlint.acceptance.Project;
import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.source.SourceProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Twice the code takes about twice the work, and no fault is lost in it. */
class GrowthTest {
  private static final Path SHOP = Path.of("src/test/cases/java17/shop");
  private static final double MOST_FOR_TWICE_THE_SIZE = 2.2;

  /**
   * In these a summary still grows with the size, until it meets its bound, so the work may be
   * quadratic.
   */
  private static final Set<String> WITH_GROWING_SUMMARIES =
      Set.of(
          "DiamondSend",
          "WideInterfaces",
          "Wrappers",
          "NestedBatches",
          "LoopsInOneMethod",
          "WrappersThatRepeat");

  private static final double MOST_FOR_GROWING_SUMMARIES = 3.5;

  static Stream<CallGraph> graphs() {
    return CallGraph.all();
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void workFollowsTheSize(CallGraph graph) throws IOException {
    long once = work(graph, graph.size());
    long twice = work(graph, 2 * graph.size());

    double most =
        WITH_GROWING_SUMMARIES.contains(graph.name())
            ? MOST_FOR_GROWING_SUMMARIES
            : MOST_FOR_TWICE_THE_SIZE;
    assertThat(twice).isGreaterThanOrEqualTo(once).isLessThan((long) (most * once));
  }

  @ParameterizedTest
  @MethodSource("dev.idemlint.acceptance.FrontEnd#chosen")
  void findsEachFaultAndNoOther(FrontEnd frontEnd, @TempDir Path folder) throws Exception {
    Project project = new Project(folder, Javac.current()).addAll(SHOP, "shop");
    for (CallGraph graph : graphs().toList()) {
      project.add(graph.path(), graph.text(graph.size()));
    }

    assertThat(frontEnd.findings(project).stream().distinct())
        .containsExactlyElementsOf(project.expected());
  }

  @Test
  void saysSoWhereTheAllowanceRunsOut() throws IOException {
    assertThat(analyse(named("FlagsThatChooseTheKey"), 20).problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("without their arguments"));
    assertThat(analyse(named("ManyCallers"), 200).problems()).isEmpty();
  }

  /** The key needs one field of a class whose other fields take ever longer to fill. */
  @Test
  void workOnFirstValuesStopsAtItsBound() throws IOException {
    CallGraph graph =
        CallGraph.of(
            "LongSetUp",
            400,
            """
            record Part(Part left, Part right) {}
            final String prefix = "pay-".trim();
            static Part pair(Part one) { return new Part(new Part(one, one), new Part(one, null)); }
            static Part tree(Part one) { return pair(pair(pair(pair(pair(pair(pair(pair(one)))))))); }
            void send0(Order order, String key) { Till.charge(order, prefix + key); }""",
            "final Part part@ = make@(); static Part make@() { return tree(tree(tree(null))); }");

    assertThat(work(graph, 2 * graph.size())).isLessThan(work(graph, graph.size()) * 3 / 2);
  }

  /** The key's prefix comes from a helper that leads through ever more code. */
  @Test
  void workOnADetourStopsAtItsBound() throws IOException {
    CallGraph graph =
        CallGraph.of(
            "LongDetour",
            800,
            """
            record Part(Part left, Part right) {}
            static Part pair(Part one) { return new Part(new Part(one, one), new Part(one, null)); }
            static Part tree(Part one) { return pair(pair(pair(pair(pair(pair(pair(pair(one)))))))); }
            static String prefix() { String all = ""; ... return all; }
            void send0(Order order, String key) { Till.charge(order, prefix() + key); }""",
            "class Maker@ { static Part make() { return tree(tree(tree(null))); } } all += Maker@.make();");

    assertThat(work(graph, 2 * graph.size())).isLessThan(work(graph, graph.size()) * 3 / 2);
  }

  /** One of the objects that a shared helper is given pays. */
  @Test
  void otherUsersOfACallbackHelperAreNotRun() throws IOException {
    CallGraph graph =
        CallGraph.of(
            "SharedCallbackHelper",
            200,
            """
            interface Callback { void accept(Order order); }
            void visit(Order order, Callback callback) { callback.accept(order); }
            void send0(Order order, String key) {
              visit(order, new Callback() { public void accept(Order it) { Till.charge(it, key); } });
            }""",
            "void list@(Order order) { visit(order, new Callback() { public void accept(Order it) {} }); }");

    assertThat(work(graph, graph.size())).isEqualTo(work(graph, 1));
  }

  /** Confirming a finding enters the calls beside it, but not hundreds of implementations. */
  @Test
  void aWideInterfaceBesideThePaymentIsNotEntered() throws IOException {
    CallGraph graph =
        CallGraph.of(
            "WideListener",
            200,
            """
            interface Listener { void on(StringBuilder key); }
            Listener listener;
            void send0(Order order, String key) {
              StringBuilder text = new StringBuilder(key);
              listener.on(text);
              Till.charge(order, text.toString());
            }""",
            "class Listener@ implements Listener { public void on(StringBuilder key) { key.append(@); } }");

    assertThat(work(graph, graph.size())).isEqualTo(work(graph, 20));
  }

  private static CallGraph named(String name) {
    return graphs().filter(graph -> graph.name().equals(name)).findFirst().orElseThrow();
  }

  @Test
  void callersOfAnotherServicesClientAreNotRun() {
    assertThat(workWithAlerts(200)).isEqualTo(workWithAlerts(1));
  }

  /** One service's client has a key. Another sends alerts through a client of the same type. */
  private static long workWithAlerts(int callers) {
    String keyed =
        """
      package billing;
      import org.springframework.web.client.RestClient;
      class Clients {
        @org.springframework.context.annotation.Bean RestClient bank() {
          return RestClient.builder().defaultHeader("Idempotency-Key", "one").build();
        }
      }""";
    String alerts =
        """
      package alerts;
      class Alerts {
        org.springframework.web.client.RestClient client;
        void raise() { client.post().uri("/alerts").retrieve().toBodilessEntity(); }
      %s}"""
            .formatted(
                IntStream.range(0, callers)
                    .mapToObj(i -> "void on" + i + "() { raise(); }\n")
                    .collect(Collectors.joining()));
    Catalogue catalogue = Catalogue.builtIn();
    Map<String, String> texts = Map.of("billing/Clients.java", keyed, "alerts/Alerts.java", alerts);
    return new Analyzer(catalogue).analyze(SourceProgram.of(texts, catalogue)).work();
  }

  /** Work that was saved by giving up does not count, so the fault must still be found. */
  private static long work(CallGraph graph, int size) throws IOException {
    Analysis analysis = analyse(graph, size);
    assertThat(analysis.problems()).noneMatch(Problem::matters);
    assertThat(analysis.findings()).extracting(Finding::rule).contains(Rule.UNSTABLE_KEY_IN_RETRY);
    return analysis.work();
  }

  private static Analysis analyse(CallGraph graph, int size) throws IOException {
    Map<String, String> texts = new HashMap<>(Map.of(graph.path(), graph.text(size)));
    for (String name : List.of("Ids.java", "Order.java", "Till.java")) {
      texts.put("shop/" + name, Files.readString(SHOP.resolve(name)));
    }
    Catalogue catalogue = Catalogue.builtIn();
    return new Analyzer(catalogue).analyze(SourceProgram.of(texts, catalogue));
  }
}
