package dev.idemlint.acceptance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.acceptance.Javac;
import dev.idemlint.acceptance.Kotlinc;
import dev.idemlint.acceptance.Libraries;
import dev.idemlint.acceptance.Project;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs generated Kotlin, as {@link GeneratedProgramsTest} does Java. Source and class files must
 * both report the programs that really charged twice. {@code -Dprograms=1000 -Dseed=2} makes a
 * longer or another run.
 */
class GeneratedKotlinTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);
  private static final long SEED = Long.getLong("seed", 1);
  private static final Map<KotlinRecipe, Set<Verdict>> TRUTH = new LinkedHashMap<>();

  private static Path sources;
  private static Path classes;

  @BeforeAll
  static void generateAndRun(@TempDir Path folder) throws Exception {
    classes =
        new Project(folder, Javac.current())
            .addAll(Path.of("src/test/cases/java17/shop"), "shop")
            .classes();
    sources = folder.resolve("sources");
    Files.writeString(sources.resolve("Shared.kt"), KotlinRecipe.SHARED);
    Random random = new Random(SEED);
    List<KotlinRecipe> recipes = new ArrayList<>();
    for (int number = 0; number < PROGRAMS; number++) {
      KotlinRecipe recipe = KotlinRecipe.draw(number, random);
      recipes.add(recipe);
      Files.writeString(sources.resolve(recipe.className() + ".kt"), recipe.text());
    }
    Kotlinc.compile(sources, classes, List.of("-jvm-target", "17"));
    try (URLClassLoader loader = Libraries.loaderWith(classes)) {
      for (KotlinRecipe recipe : recipes) {
        Class<?> shop = loader.loadClass(KotlinRecipe.PACKAGE + "." + recipe.className());
        TRUTH.put(recipe, new Rehearsal(shop, 0).verdicts());
      }
    }
  }

  @Test
  void bothFaultyAndCorrectProgramsAreCommon() {
    assertThat(TRUTH.values().stream().filter(Set::isEmpty).count())
        .isBetween(PROGRAMS / 4L, PROGRAMS * 3L / 4);
  }

  @ParameterizedTest(name = "from class files: {0}")
  @ValueSource(booleans = {false, true})
  void reportsWhatReallyWentWrong(boolean built) throws Exception {
    ScanRequest request = ScanRequest.of(List.of(Root.named(sources)), Configuration.DEFAULTS);
    ScanResult result =
        Scanner.scan(request.withClassFolders(built ? List.of(classes) : List.of()));
    assertThat(result.problems()).isEmpty();

    List<String> falseAlarms = new ArrayList<>();
    List<String> misses = new ArrayList<>();
    TRUTH.forEach(
        (recipe, truth) -> {
          Set<Verdict> found = verdicts(result, recipe);
          if (!found.equals(truth)) {
            (truth.containsAll(found) ? misses : falseAlarms).add(found + " in\n" + recipe.text());
          }
        });
    long faulty = TRUTH.values().stream().filter(truth -> !truth.isEmpty()).count();
    System.out.printf(
        "Kotlin %s, seed %d: %d programs, %d faulty, %d missed, %d false alarms%n",
        built ? "class files" : "source",
        SEED,
        PROGRAMS,
        faulty,
        misses.size(),
        falseAlarms.size());
    assertThat(falseAlarms).isEmpty();
    // The engine misses a lazy property of an object that a recursive retry makes anew.
    assertThat(misses).hasSizeLessThanOrEqualTo((int) faulty / 30);
  }

  private static Set<Verdict> verdicts(ScanResult result, KotlinRecipe recipe) {
    Set<Verdict> found = EnumSet.noneOf(Verdict.class);
    for (Reported reported : result.findings()) {
      if (Path.of(reported.finding().place().path()).endsWith(recipe.className() + ".kt")) {
        found.add(Verdict.of(reported.finding().rule().id()));
      }
    }
    return found;
  }
}
