package dev.idemlint.acceptance.fixes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.acceptance.Javac;
import dev.idemlint.acceptance.Libraries;
import dev.idemlint.acceptance.Project;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.fix.SourceFixes;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fixes generated programs, and runs them before and after against a provider that behaves like
 * Stripe. {@code -Drounds=40 -Dseed=2} makes a longer or another run.
 */
class FixedProgramsTest {
  /** How many programs are built around each part. */
  private static final int ROUNDS = Integer.getInteger("rounds", 4);

  private static final long SEED = Long.getLong("seed", 1);

  private static final List<PayingProgram> PROGRAMS = new ArrayList<>();
  private static final Map<PayingProgram, String> FIXED = new LinkedHashMap<>();
  private static final List<PayingProgram> BLINDLY_FIXED = new ArrayList<>();
  private static Path sources;
  private static URLClassLoader before;
  private static URLClassLoader after;

  @BeforeAll
  static void generateAndFix(@TempDir Path folder) throws Exception {
    Random random = new Random(SEED);
    Project original = new Project(folder.resolve("original"), Javac.current());
    for (int round = 0; round < ROUNDS; round++) {
      for (Part part : PayingProgram.allParts()) {
        PayingProgram program = PayingProgram.around(part, PROGRAMS.size(), random);
        PROGRAMS.add(program);
        original.add(program.path(), program.text());
      }
    }
    before = Libraries.loaderWith(original.classes());

    sources = folder.resolve("original/sources");
    ScanResult result = scan();
    new SourceFixes(result.sources())
        .patch(result.findings().stream().map(Reported::finding).toList(), path -> UTF_8)
        .apply();
    Project fixed = new Project(folder.resolve("fixed"), Javac.current());
    for (PayingProgram program : PROGRAMS) {
      String text = Files.readString(sources.resolve(program.path()));
      if (!text.equals(program.text())) {
        FIXED.put(program, text);
        fixed.add(program.path(), text);
      }
      if (program.isRisky() && program.setsARandomKey()) {
        BLINDLY_FIXED.add(program);
        fixed.add("shop/Blind" + program.name() + ".java", program.blindlyFixed());
      }
    }
    after = Libraries.loaderWith(fixed.classes());
  }

  @AfterAll
  static void close() throws Exception {
    before.close();
    after.close();
  }

  @Test
  void aFixedProgramPaysEachIntendedPaymentOnce() throws Exception {
    Map<PayingProgram, String> harmed = new LinkedHashMap<>();
    for (PayingProgram program : FIXED.keySet()) {
      trial(program).harms().stream().findFirst().ifPresent(harm -> harmed.put(program, harm));
    }
    StringBuilder report = new StringBuilder(harmed.size() + " programs are harmed:");
    harmed.forEach((program, harm) -> report.append("\n" + program + ": " + harm));
    harmed.keySet().stream().findFirst().ifPresent(first -> report.append("\n" + FIXED.get(first)));
    assertThat(harmed.size()).as(report::toString).isZero();
  }

  @Test
  void aFixedProgramHasNoErrorLeft() throws Exception {
    List<Path> faulty =
        scan().findings().stream()
            .filter(left -> left.severity() == Severity.ERROR)
            .map(left -> Path.of(left.finding().place().path()))
            .toList();
    assertThat(FIXED.keySet())
        .filteredOn(program -> faulty.stream().anyMatch(path -> path.endsWith(program.path())))
        .isEmpty();
  }

  @Test
  void nineInTenPlainRetriesAreFixedAndWereFaulty() throws Exception {
    List<PayingProgram> plain = PROGRAMS.stream().filter(program -> !program.isRisky()).toList();
    List<PayingProgram> left = new ArrayList<>();
    for (PayingProgram program : plain) {
      if (!FIXED.containsKey(program) || !trial(program).wasFaulty()) {
        left.add(program);
      }
    }
    System.out.printf(
        "seed %d: %d programs, %d fixed; %d plain retries, %d of them left%n",
        SEED, PROGRAMS.size(), FIXED.size(), plain.size(), left.size());
    assertThat(left.size() * 10).as(left::toString).isLessThanOrEqualTo(plain.size());
  }

  @Test
  void theTrialNoticesTheHarmOfABlindFix() throws Exception {
    List<PayingProgram> unharmed = new ArrayList<>();
    for (PayingProgram program : BLINDLY_FIXED) {
      if (trial(program, "Blind").harms().isEmpty()) {
        unharmed.add(program);
      }
    }
    // A few risks lie in where a fix would put the key, which is not where this one does.
    assertThat(unharmed.size() * 3).as(unharmed::toString).isLessThan(BLINDLY_FIXED.size());
  }

  private static Trial trial(PayingProgram program) throws ClassNotFoundException {
    return trial(program, "");
  }

  private static Trial trial(PayingProgram program, String prefix) throws ClassNotFoundException {
    return new Trial(
        before.loadClass("shop." + program.name()),
        after.loadClass("shop." + prefix + program.name()),
        program.waitsForFunds());
  }

  private static ScanResult scan() throws Exception {
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(sources)), Configuration.DEFAULTS));
    assertThat(result.problems()).isEmpty();
    return result;
  }
}
