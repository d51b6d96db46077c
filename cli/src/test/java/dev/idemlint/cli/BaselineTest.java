package dev.idemlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest extends IdentityContract {
  private static final String VERSION_1 =
      """
      {"version": 1, "accepted": [{"path": "app/src/main/java/shop/Job.java", "member": "shop.Job#run",
        "rule": "MissingIdempotencyKey", "code": "till.settle(fee)", "count": 1}]}
      """;

  @Override
  void accept() {
    assertThat(project.run("check --write-baseline b.json").status()).isZero();
  }

  @Override
  String option() {
    return "--baseline b.json";
  }

  @Test
  void holdsNoLineAndNoAbsolutePath() throws IOException {
    String written = project.read("b.json");
    project.write(JOB, "\n\n" + JOB_TEXT);
    accept();

    assertThat(project.read("b.json")).isEqualTo(written).doesNotContain(folder.toString());
  }

  @Test
  void aDamagedFileIsReadOrNamedAndNeverThrows() throws IOException {
    String written = project.read("b.json");
    String[] pieces = {"", "\"", "{", "}", "[", "]", ",", "#", "null", "-1", "../", "\\u0000"};
    Random random = new Random(18);
    Set<Integer> statuses = new HashSet<>();
    for (int round = 0; round < 150; round++) {
      int at = random.nextInt(written.length());
      int to = Math.min(written.length(), at + random.nextInt(8));
      String mutant =
          written.substring(0, at) + pieces[random.nextInt(pieces.length)] + written.substring(to);
      project.write("b.json", mutant);

      Outcome outcome = project.run("check " + option());
      statuses.add(outcome.status());
      assertThat(outcome.err()).as(mutant).doesNotContain("Exception");
      assertThat(outcome.status() < 2 || outcome.err().contains("b.json")).as(mutant).isTrue();
    }

    assertThat(statuses).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void version1OpensWholeAndPruningMigratesIt() throws IOException {
    String current = project.read("b.json");
    project.write("b.json", VERSION_1);
    assertOnlyOld();

    assertThat(project.run("check --prune-baseline " + option()).status()).isZero();
    assertThat(project.read("b.json")).isEqualTo(current);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRunOnOneModuleKeepsWhatItCannotJudge(boolean old) throws IOException {
    project.write("b.json", old ? VERSION_1 : project.read("b.json"));
    for (String module : new String[] {"app", "till"}) {
      assertThat(project.run("check " + option() + " " + module).err()).isEmpty();
      assertThat(project.run("check --prune-baseline " + option() + " " + module).err())
          .contains("Kept 1");
      assertThat(project.run("check --write-baseline b.json " + module).err()).contains("Kept 1");
    }

    assertOnlyOld();
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "app till", "app/src/main/java till/src/main/java"})
  void aRunThatSawAllOfAFaultDropsItOnceItIsMended(String paths) throws IOException {
    project.write(TILL, TILL_TEXT.replace("Charge.create(params);", ""));

    assertThat(project.run("check " + option() + " " + paths).err()).contains("no longer occurs");
    assertThat(project.run("check --prune-baseline " + option() + " " + paths).err())
        .contains("Dropped 1");
    assertThat(project.read("b.json")).doesNotContain("Job");
  }

  @Test
  void pruningKeepsTheEntryOfAMovedClassWhoseNewPlaceWasNotRead() throws IOException {
    Files.delete(folder.resolve(JOB));
    project.write(JOB.replace("app/", "jobs/"), JOB_TEXT);

    project.run("check --prune-baseline " + option() + " app till");

    assertOnlyOld();
  }

  @ParameterizedTest
  @ValueSource(strings = {"<project/>", "{\"name\": \"shop\"}"})
  void writingLeavesAFileThatIsNoBaselineAlone(String text) throws IOException {
    project.write("other", text);

    Outcome outcome = project.run("check --write-baseline other");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("not a baseline");
    assertThat(project.read("other")).isEqualTo(text);
  }
}
