package dev.idemlint.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.kotlin.MixedSources;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.text.FileText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What only Kotlin source has: a search by words, columns, inferred types, and broken text. */
class KotlinSourceTest {
  private static final int MUTATIONS = Integer.getInteger("mutations", 400);
  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          "{",
          "}",
          "<",
          ">",
          "\"",
          "${",
          ".",
          "?.",
          "::",
          ",",
          "=",
          "->",
          "@",
          "`",
          "/*",
          "\n",
          " fun ",
          " val ",
          " by ",
          " return ",
          " object ",
          " inline ",
          " it ",
          " this ");
  private static final String PAYS =
      """
      import com.stripe.model.Charge
      import com.stripe.net.RequestOptions
      import org.eclipse.microprofile.faulttolerance.Retry

      class Shop(val library: com.acme.Library) {
          @Retry fun pay(id: String) {
              val key = java.util.UUID.randomUUID().toString()
              %s
          }
      }
      """;
  private static final String SENDS =
      "Charge.create(null, RequestOptions.builder().setIdempotencyKey(key).build())";
  private static final Map<String, String> CASES = new TreeMap<>();

  @BeforeAll
  static void readCases() throws IOException {
    for (String folder : List.of("kotlin", "java17/shop")) {
      try (Stream<Path> files = Files.walk(Path.of("src/test/cases", folder).toAbsolutePath())) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          CASES.put(file.toString(), Files.readString(file));
        }
      }
    }
  }

  @Test
  void theSearchPassesOverNothingThatMatters() {
    assertThat(places(new Unpruned(program(CASES)))).isNotEmpty().isEqualTo(places(program(CASES)));
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    for (String lineEnd : List.of("\r\n", "\r")) {
      Map<String, String> saved = new TreeMap<>(CASES);
      saved.replaceAll(
          (path, text) -> path.endsWith(".kt") ? "\uFEFF" + text.replace("\n", lineEnd) : text);

      assertThat(places(program(saved))).isEqualTo(places(program(CASES)));
    }
  }

  @Test
  void aFindingSpansItsExpression() {
    assertThat(places(program(Map.of("Shop.kt", PAYS.formatted(SENDS)))))
        .containsExactly(new Place("Shop.kt", 7, 19, 7, 46));
  }

  @Test
  void aReceiverWhoseTypeCannotBeInferredGivesNoError() {
    for (String code :
        List.of(
            "library.load(id).setIdempotencyKey(key)",
            "library.load(id).idempotencyKey = key",
            "library.load(id).apply { setIdempotencyKey(key) }",
            "library.edit(id) { setIdempotencyKey(key) }",
            "library.edit(id) { it.setIdempotencyKey(key) }")) {
      assertThat(places(program(Map.of("Shop.kt", PAYS.formatted(code))))).as(code).isEmpty();
    }
    String written =
        "val options: RequestOptions.RequestOptionsBuilder = library.load(id); options.setIdempotencyKey(key)";
    assertThat(places(program(Map.of("Shop.kt", PAYS.formatted(written))))).hasSize(1);
  }

  @Test
  void namedArgumentsFindTheirParametersOnAReceiverOfUnknownType() {
    String payer = "class Payer { fun pay(key: String, note: String) { %s } }".formatted(SENDS);
    String stable = PAYS.formatted("library.load().pay(note = key, key = id)") + payer;
    String fresh = PAYS.formatted("library.load().pay(note = id, key = key)") + payer;

    assertThat(places(program(Map.of("Shop.kt", stable)))).isEmpty();
    assertThat(places(program(Map.of("Shop.kt", fresh)))).hasSize(1);
  }

  @Test
  void aKtorRouteIsNoRequestOfKtorsClient() {
    String server =
        """
        import io.ktor.client.request.*
        import io.ktor.server.routing.*
        fun Route.charges() = post("/charges") { call.respond("") }
        """;

    assertThat(
            program(Map.of("Routes.kt", server))
                .allKotlinMethods()
                .get(0)
                .instructions()
                .toString())
        .contains("name=post")
        .doesNotContain("HttpStatement");
  }

  @Test
  void aLibrarysOwnMapIsNoLoop() {
    String code =
        PAYS.replace("@Retry", "").formatted("library.map { " + SENDS.replace("null", "it") + " }");

    assertThat(places(program(Map.of("Shop.kt", code)))).isEmpty();
    assertThat(
            places(
                program(
                    Map.of("Shop.kt", code.replace("com.acme.Library", "List<Map<String, Any>>")))))
        .hasSize(1);
  }

  @Test
  void eachLanguageFindsAHeaderByTheOthersConstant() {
    String send =
        "http.sendAsync(to.header(Names.KEY, \"\" + System.nanoTime()).POST(null).build(), null);";
    String retry =
        "import java.net.http.*;\nclass Shop { @org.eclipse.microprofile.faulttolerance.Retry ";
    Map<String, String> fromJava =
        Map.of(
            "Names.kt",
            "object Names { const val KEY = \"Idempotency-Key\" }",
            "Shop.java",
            retry + "void pay(HttpClient http, HttpRequest.Builder to) {" + send + "}}");
    Map<String, String> fromKotlin =
        Map.of(
            "Names.java",
            "class Names { static final String KEY = \"Idempotency-Key\"; }",
            "Shop.kt",
            retry + "fun pay(http: HttpClient, to: HttpRequest.Builder) {" + send + "}}");

    assertThat(places(program(fromJava))).hasSize(1);
    assertThat(places(program(fromKotlin))).hasSize(1);
  }

  @Test
  void aSyntaxErrorMattersOnlyWhereAKeyMayBe() {
    MixedSources program =
        program(
            Map.of("Shop.kt", PAYS.formatted(SENDS + "\nif ("), "Other.kt", "class Other { fun ("));

    assertThat(places(program)).hasSize(1);
    assertThat(program.problems())
        .singleElement()
        .matches(
            problem ->
                problem.matters() && problem.message().startsWith("cannot be parsed: line 10"));
  }

  @Test
  @Timeout(60)
  void deepNestingIsRefusedAndLongCodeIsNot() {
    MixedSources deep =
        program(
            Map.of("Shop.kt", PAYS.formatted("run {".repeat(5_000) + SENDS + "}".repeat(5_000))));
    assertThat(places(deep)).isEmpty();
    assertThat(deep.problems())
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("200 deep"));

    for (String code :
        List.of(
            "run {".repeat(150) + SENDS + "}".repeat(150),
            "val text = id" + " + id".repeat(1_000) + "\n" + SENDS,
            "val text = id" + ".trim()".repeat(300) + "\n" + SENDS,
            "println(id)\n".repeat(3_000) + SENDS)) {
      MixedSources program = program(Map.of("Shop.kt", PAYS.formatted(code)));
      assertThat(places(program)).hasSize(1);
      assertThat(program.problems()).isEmpty();
    }
  }

  /** {@code -Dmutations=20000} makes a longer run. */
  @Test
  void noMutationCrashesTheFrontEnd() {
    Random random = new Random(7);
    List<String> paths = CASES.keySet().stream().filter(path -> path.endsWith(".kt")).toList();
    int broken = 0;
    for (int round = 0; round < MUTATIONS; round++) {
      String path = paths.get(round % paths.size());
      String mutant = mutate(mutate(CASES.get(path), random), random);
      MixedSources program = program(Map.of(path, mutant));
      for (MethodDef method : program.allKotlinMethods()) {
        method.body();
        method.annotations();
        method.owner().fields();
      }
      program.search(Catalogue.builtIn().clues());
      assertThat(program.problems())
          .as(mutant)
          .extracting(Problem::message)
          .allMatch(message -> message.startsWith("cannot be parsed"));
      broken += program.problems().size();
    }
    assertThat(broken).isStrictlyBetween(0, MUTATIONS);
  }

  private static String mutate(String text, Random random) {
    int at = random.nextInt(text.length());
    int to = Math.min(text.length(), at + random.nextInt(30));
    int elsewhere = random.nextInt(text.length());
    return switch (random.nextInt(3)) {
      case 0 -> text.substring(0, at) + text.substring(to);
      case 1 ->
          text.substring(0, at) + PIECES.get(random.nextInt(PIECES.size())) + text.substring(at);
      default -> text.substring(0, elsewhere) + text.substring(at, to) + text.substring(elsewhere);
    };
  }

  private static MixedSources program(Map<String, String> texts) {
    Map<String, String> java = new TreeMap<>(texts);
    java.keySet().removeIf(path -> path.endsWith(".kt"));
    MixedSources program =
        new MixedSources(
            SourceProgram.of(java, Catalogue.builtIn()),
            List.of(),
            new CombinedProgram(List.of()),
            Catalogue.builtIn());
    texts.forEach(
        (path, text) -> {
          if (!java.containsKey(path)) {
            program.put(FileText.inMemory(path, text));
          }
        });
    return program;
  }

  private static List<Place> places(Program program) {
    return new Analyzer(Catalogue.builtIn())
        .analyze(program).findings().stream().map(Finding::place).sorted().toList();
  }

  /** Gives every Kotlin method for every search. */
  private record Unpruned(MixedSources sources) implements Program {
    @Override
    public ClassDef find(String name, ClassDef from) {
      return sources.find(name, from);
    }

    @Override
    public List<ClassDef> directSubtypes(ClassDef type) {
      return sources.directSubtypes(type);
    }

    @Override
    public List<MethodDef> search(List<Clue> clues) {
      List<MethodDef> all = new ArrayList<>(sources.search(clues));
      all.addAll(sources.allKotlinMethods());
      return all.stream().distinct().toList();
    }
  }
}
