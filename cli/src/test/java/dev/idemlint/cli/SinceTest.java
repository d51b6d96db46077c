package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SinceTest extends IdentityContract {
  private static final String COMMIT =
      "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -q --allow-empty -m change";
  private static final String UNSCHEDULED = JOB_TEXT.replaceFirst("@Scheduled.*", "");

  @Override
  void accept() throws Exception {
    git("init -q");
    commit();
    git("tag -f base");
  }

  @Override
  String option() {
    return "--since base";
  }

  @Test
  void aChangeInOneFileCanMakeOldCodeInAnotherFaulty() throws Exception {
    project.write(TILL, TILL_TEXT.replace("Charge.create(params);", ""));
    accept();
    project.write(TILL, TILL_TEXT);
    commit();

    assertThat(check().findings()).containsExactly(JOB + ":7 MissingIdempotencyKey");
    assertThat(project.run("check --since HEAD").out())
        .endsWith("no findings since HEAD (1 from before).\n");
  }

  @Test
  void whatTheOtherBranchHasDoneMeanwhileDoesNotCount() throws Exception {
    project.write(JOB, UNSCHEDULED);
    commit();
    git("tag mended");
    git("checkout -q base");

    assertThat(project.run("check --since mended").status()).isZero();
  }

  @Test
  void codeFromAFolderThatIsGoneIsStillOld() throws Exception {
    git("mv app jobs");

    assertThat(project.run("check --since base jobs till").out()).contains("1 from before");
  }

  @Test
  void aFaultThatANewEntryBringsToLightIsOld() throws Exception {
    project.write(JOB, JOB_TEXT.replaceFirst("@Scheduled.*", "@com.acme.Nightly"));
    accept();
    project.write("idemlint.toml", "[[schedule]]\nannotations = \"com.acme.Nightly\"");

    assertOnlyOld();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChangeBehindALinkCounts() throws Exception {
    Files.createSymbolicLink(folder.resolve("app/shared"), Path.of("../till"));
    project.write(TILL, TILL_TEXT.replace("Charge.create(params);", ""));
    accept();
    project.write(TILL, TILL_TEXT);

    assertThat(project.run("check --since base app").status()).isEqualTo(1);
  }

  @Test
  void aSubmoduleIsComparedWithItsOwnEarlierCommit() throws Exception {
    git("rm -qr --cached till");
    git("-C till init -q");
    git("-C till add -A");
    git("-C till " + COMMIT);
    accept();

    project.write(TILL, TILL_TEXT + "\n");
    assertOnlyOld();
    project.write(TILL, TILL_TEXT.replace("Charge.create", "Payout.create"));
    assertThat(check().findings()).hasSize(1);
  }

  @Test
  void touchesNeitherTheFilesNorTheIndex() throws Exception {
    project.write(JOB, JOB_TEXT + "\n");
    Files.setLastModifiedTime(folder.resolve(TILL), FileTime.fromMillis(0));
    byte[] index = Files.readAllBytes(folder.resolve(".git/index"));

    assertOnlyOld();
    assertThat(folder.resolve(".git/index")).hasBinaryContent(index);
    assertThat(project.read(JOB) + project.read(TILL)).isEqualTo(JOB_TEXT + "\n" + TILL_TEXT);
  }

  @Test
  void saysWhatToDoWhereThereIsNothingToCompareWith(@TempDir Path other) throws Exception {
    assertRefused(project.run("check --since gone"), "knows no commit `gone`");
    assertRefused(project.run("check --since=--all"), "knows no commit");
    assertRefused(new Workspace(other).run("check --since base"), "lies in no Git repository");

    commit();
    git("clone -q --depth 1 " + folder.toUri() + " .shallow");
    assertRefused(project.run("audit --since HEAD .shallow"), "git fetch --unshallow");
  }

  @Test
  void theAuditShowsAddedAndAlteredPaymentsOnly() throws Exception {
    assertThat(project.run("audit --since base").out())
        .contains("1 payment write: 0 added and 0 altered");

    project.write(JOB, UNSCHEDULED);
    project.write(
        "Back.java",
        "class Back { void m() throws Exception { com.stripe.model.Payout.create(p()); } }");

    assertThat(project.run("audit --since base --format markdown").out())
        .contains("1 added and 1 altered since base", "| Change | Key |")
        .contains(
            "| added | missing | `Payout.create`", "| altered: less can repeat it | missing |");
  }

  private static void assertRefused(Outcome outcome, String advice) {
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains(advice);
  }

  private void commit() throws Exception {
    git("add -A");
    git(COMMIT);
  }

  private void git(String line) throws Exception {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(line.split(" ", -1)));
    Process git =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
  }
}
