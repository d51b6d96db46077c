package dev.idemlint.acceptance.generated;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.idemlint.acceptance.FrontEnd;
import dev.idemlint.acceptance.Javac;
import dev.idemlint.acceptance.Libraries;
import dev.idemlint.acceptance.Project;
import dev.idemlint.acceptance.Spot;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Takes its truth from execution: each front end must report just those generated programs whose
 * keys really went wrong. {@code -Dprograms=5000 -Dseed=2} makes a longer or another run.
 */
class GeneratedProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 300);
  private static final long SEED = Long.getLong("seed", 1);

  private static final Map<Recipe, Set<Verdict>> TRUTH = new LinkedHashMap<>();
  private static Project project;

  @BeforeAll
  static void generateAndRun(@TempDir Path folder) throws Exception {
    project = new Project(folder, Javac.current());
    Random random = new Random(SEED);
    List<Recipe> recipes = new ArrayList<>();
    for (int number = 0; number < PROGRAMS; number++) {
      Recipe recipe = Recipe.draw(number, random);
      recipes.add(recipe);
      project.add(ProgramText.PACKAGE + "/" + recipe.className() + ".java", ProgramText.of(recipe));
    }
    try (URLClassLoader loader = Libraries.loaderWith(project.classes())) {
      for (Recipe recipe : recipes) {
        Class<?> shop = loader.loadClass(ProgramText.PACKAGE + "." + recipe.className());
        TRUTH.put(recipe, new Rehearsal(shop, recipe.choices()).verdicts());
      }
    }
  }

  @Test
  void bothFaultyAndCorrectProgramsAreCommon() {
    assertThat(TRUTH.values().stream().filter(Set::isEmpty).count())
        .isBetween(PROGRAMS / 4L, PROGRAMS * 3L / 4);
    assertThat(TRUTH.values())
        .contains(Set.of(Verdict.UNSTABLE), Set.of(Verdict.MISSING), Set.of(Verdict.SHARED));
  }

  @ParameterizedTest
  @MethodSource("dev.idemlint.acceptance.FrontEnd#chosen")
  void reportsWhatReallyWentWrong(FrontEnd frontEnd) throws Exception {
    Map<String, Set<Verdict>> reported =
        frontEnd.findings(project).stream()
            .collect(groupingBy(Spot::file, mapping(spot -> Verdict.of(spot.rule()), toSet())));
    List<Mistake> falseAlarms = new ArrayList<>();
    List<Mistake> misses = new ArrayList<>();
    TRUTH.forEach(
        (recipe, truth) -> {
          Set<Verdict> found = reported.getOrDefault(recipe.className() + ".java", Set.of());
          if (!found.equals(truth)) {
            (truth.containsAll(found) ? misses : falseAlarms)
                .add(new Mistake(recipe, truth, found));
          }
        });
    long faulty = TRUTH.values().stream().filter(truth -> !truth.isEmpty()).count();
    System.out.printf(
        "%s, seed %d: %d programs, %d faulty, %d missed, %d false alarms%n",
        frontEnd, SEED, PROGRAMS, faulty, misses.size(), falseAlarms.size());

    assertAll(
        () -> assertThat(falseAlarms.size()).as(() -> describe(falseAlarms)).isZero(),
        () ->
            assertThat(misses.size() * 100L)
                .as(() -> describe(misses))
                .isLessThanOrEqualTo(faulty));
  }

  private record Mistake(Recipe recipe, Set<Verdict> truth, Set<Verdict> reported) {}

  /** Lists the mistakes, simplest first, and shows the simplest one's code. */
  private static String describe(List<Mistake> mistakes) {
    mistakes.sort(Comparator.comparingInt(mistake -> mistake.recipe().blocks().size()));
    StringBuilder text = new StringBuilder();
    mistakes.forEach(mistake -> text.append('\n').append(mistake));
    return text + "\n\n" + ProgramText.of(mistakes.get(0).recipe());
  }
}
