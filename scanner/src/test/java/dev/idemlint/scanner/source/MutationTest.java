package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Damaged copies of real sources are lowered or refused as syntax; nothing else may happen. */
class MutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 600);
  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          "{",
          "}",
          "<",
          ">",
          ";",
          ",",
          ".",
          "::",
          "->",
          "\"",
          "'",
          "/*",
          "@",
          "=",
          "\\",
          "\0",
          "é",
          " new ",
          " this",
          " super",
          " class ",
          " enum ",
          " record ",
          " static ",
          " var ",
          " null ",
          " return ",
          " break; ",
          " yield ",
          "[]",
          "...",
          "\r");

  @Test
  @Timeout(300)
  void noMutantCrashesTheFrontEnd() throws Exception {
    List<String> sources = new ArrayList<>();
    for (String root : List.of("src/main/java", "../samples", "../acceptance")) {
      sources.addAll(Corpus.read(Path.of(root)).values());
    }
    assertThat(sources).hasSizeGreaterThan(50);
    int lowered = Example.onLargeStack(() -> lowerMutants(sources));

    assertThat(lowered).as("mutants that still parse").isBetween(MUTANTS / 10, MUTANTS - 1);
  }

  private static int lowerMutants(List<String> sources) {
    int lowered = 0;
    for (int seed = 0; seed < MUTANTS; seed++) {
      Random random = new Random(seed * 7919L);
      String mutant = mutate(sources.get(random.nextInt(sources.size())), random);
      Example example = Example.of(mutant);
      example.program().search(Catalogue.builtIn().clues());
      example.lowerAll();
      example.program().suppressions(Example.path(0));
      List<Problem> problems = example.program().problems();
      assertThat(problems)
          .as("seed %d:%n%s", seed, mutant)
          .noneMatch(problem -> problem.message().startsWith("not analysed"));
      lowered += problems.isEmpty() ? 1 : 0;
    }
    return lowered;
  }

  private static String mutate(String source, Random random) {
    List<String> tokens = new ArrayList<>(List.of(source.split("\\b")));
    int at = random.nextInt(tokens.size());
    int other = random.nextInt(tokens.size());
    switch (random.nextInt(5)) {
      case 0 -> tokens.remove(at);
      case 1 -> tokens.add(at, PIECES.get(random.nextInt(PIECES.size())));
      case 2 -> Collections.swap(tokens, at, other);
      case 3 -> Collections.replaceAll(tokens, tokens.get(at), tokens.get(other));
      default -> tokens.subList(at, Math.min(tokens.size(), at + random.nextInt(12))).clear();
    }
    return String.join("", tokens);
  }
}
