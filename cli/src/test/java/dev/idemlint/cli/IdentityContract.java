package dev.idemlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which faults are old and which are new, for a baseline and for {@code --since} alike. */
abstract class IdentityContract {
  static final String JOB = "app/src/main/java/shop/Job.java";
  static final String TILL = "till/src/main/java/shop/Till.java";
  static final String JOB_TEXT =
      """
      package shop;
      class Job {
        Till till;
        @Scheduled(cron = "0 0 * * * *")
        void run() throws Exception {
          ChargeCreateParams fee = till.next();
          till.settle(fee);
        }
      }
      """;
  static final String TILL_TEXT =
      """
      package shop;
      import com.stripe.model.*;
      abstract class Till {
        abstract ChargeCreateParams next();
        void settle(ChargeCreateParams params) throws Exception {
          Charge.create(params);
        }
      }
      """;

  @TempDir Path folder;
  Workspace project;

  /** Takes the faults that the project has now for old ones. */
  abstract void accept() throws Exception;

  /** The option that leaves the old faults out. */
  abstract String option();

  @BeforeEach
  void acceptOneFault() throws Exception {
    project = new Workspace(folder);
    project.write(JOB, JOB_TEXT);
    project.write(TILL, TILL_TEXT);
    accept();
  }

  Outcome check() {
    return project.run("check --format json " + option());
  }

  void assertOnlyOld() {
    assertThat(project.run("check --format json").findings()).isNotEmpty();
    Outcome outcome = check();
    assertThat(outcome.findings()).as(outcome.err()).isEmpty();
    assertThat(outcome.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fee          | due
          params       | request
          settle       | collect
          run          | nightly
          till\\b      | register
          shop         | billing
          Till         | Register
          Job          | Nightly
          Charge.create | log(); Charge.create
          create.params. | create(params.toMap())
          """)
  void anEditOfOldCodeBringsNothingBack(String old, String now) throws IOException {
    Files.delete(folder.resolve(JOB));
    Files.delete(folder.resolve(TILL));
    project.write(JOB.replaceAll(old, now), JOB_TEXT.replaceAll(old, now));
    project.write(TILL.replaceAll(old, now), TILL_TEXT.replaceAll(old, now));

    assertOnlyOld();
  }

  @Test
  void anyMixOfRenamingMovingAndFormattingBringsNothingBack() throws IOException {
    Random random = new Random(1);
    String[] gaps = {"", " ", "\r\n\t", " /* why */ ", " // why\n"};
    String[] paths = {JOB, TILL};
    for (int round = 0; round < 12; round++) {
      String[] texts = {JOB_TEXT, TILL_TEXT};
      Files.delete(folder.resolve(paths[0]));
      Files.delete(folder.resolve(paths[1]));
      for (int file = 0; file < 2; file++) {
        Random names = new Random(round * 7919L);
        for (String name : "fee params settle run till shop Till Job".split(" ", -1)) {
          texts[file] =
              texts[file].replaceAll("\\b" + name + "\\b", name + "X".repeat(names.nextInt(3)));
        }
        StringBuilder text = new StringBuilder();
        for (char c : texts[file].toCharArray()) {
          text.append(".(){};".indexOf(c) < 0 ? "" : gaps[random.nextInt(gaps.length)]).append(c);
        }
        paths[file] = "module" + random.nextInt(3) + "/src/main/java/File" + file + ".java";
        project.write(paths[file], text.toString());
      }

      assertOnlyOld();
    }
  }

  @Test
  void aNewPaymentBehindTheOldCallIsNew() throws IOException {
    project.write(
        TILL,
        TILL_TEXT.replace(
            "Charge.create(params);", "Charge.create(params); Payout.create(rest());"));
    assertThat(check().findings()).isNotEmpty();

    project.write(TILL, TILL_TEXT.replace("Charge.create", "Payout.create"));
    assertThat(check().findings()).hasSize(1);
  }

  @Test
  void aCopyIsNewEvenWhenItsOriginalIsMended() throws IOException {
    String copy = JOB.replace("Job", "Copy");
    project.write(copy, JOB_TEXT.replace("Job", "Copy"));
    assertThat(check().findings()).containsExactly(copy + ":7 MissingIdempotencyKey");

    project.write(JOB, JOB_TEXT.replace("till.settle(fee);", ""));
    assertThat(check().findings()).containsExactly(copy + ":7 MissingIdempotencyKey");
  }

  @Test
  void aSecondFaultInTheSameMethodIsNew() throws IOException {
    project.write(
        JOB, JOB_TEXT.replace("till.settle(fee);", "till.settle(fee);\ntill.settle(fee);"));
    assertThat(check().findings()).hasSize(2);

    project.write(
        JOB,
        JOB_TEXT.replace(
            "till.settle(fee);", "var rent = till.next(); till.settle(rent);\ntill.settle(fee);"));
    assertThat(check().findings()).containsExactly(JOB + ":7 MissingIdempotencyKey");
  }

  @Test
  void aNewMethodDoesNotInheritTheEntryOfADeletedOne() throws IOException {
    project.write(
        JOB, JOB_TEXT.replace("run", "other").replace("till.next()", "fees.get(0).build()"));

    assertThat(check().findings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ChargeService bills; Params FEE;                | bills.create(FEE)
          true  | ChargeService charges; Params DUE;              | charges.create(DUE)
          false | PayoutService payouts; Params FEE;              | payouts.create(FEE)
          false | ChargeService charges; Params FEE; Params RENT; | charges.create(RENT)
          """)
  void aRenamedFieldIsToldFromAnotherOne(boolean old, String fields, String call) throws Exception {
    String text = "import com.stripe.service.*; class Job { %s @Scheduled void run() { %s; } }";
    project.write(JOB, text.formatted("ChargeService charges; Params FEE;", "charges.create(FEE)"));
    accept();
    project.write(JOB, text.formatted(fields, call));

    assertThat(project.run("check --format json").findings()).hasSize(1);
    assertThat(check().findings()).hasSize(old ? 0 : 1);
  }
}
