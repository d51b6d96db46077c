package dev.idemlint.samples.helidon.schedule;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.IN_FLIGHT;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.stripe.exception.ApiConnectionException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.stub.StripeStub;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicasTest {
  private static final String RENEWAL = "sub-1-2027-01";

  @AutoClose private final StripeStub stripe = new StripeStub();
  @AutoClose private final Database database = new Database();
  private final List<Process> replicas = new ArrayList<>();

  ReplicasTest() throws SQLException {}

  @AfterEach
  void stopReplicas() throws InterruptedException {
    for (Process replica : replicas) {
      replica.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {FaultyRenewalJob.class, FaultyCatchUp.class})
  void faultyCodeChargesOnEachReplica(Class<?> job) throws IOException {
    stripe.holdResponses();
    startTwoReplicas(job);
    awaitUntil(() -> stripe.ledger().entries().size() >= 2);

    assertThat(stripe.ledger().chargedOrders()).containsExactly(RENEWAL, RENEWAL);
  }

  @Test
  void fixedCatchUpChargesOnce() throws IOException {
    stripe.holdResponses();
    startTwoReplicas(FixedCatchUp.class);
    awaitUntil(() -> stripe.ledger().entries().size() >= 2);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT);
  }

  @Test
  void fixedJobLocksOutTheOtherReplicaWhichTakesOverAfterACrash() throws Exception {
    stripe.holdResponses();
    Process first = startReplica(FixedRenewalJob.class);
    awaitUntil(() -> !stripe.ledger().charges().isEmpty());
    startReplica(FixedRenewalJob.class);
    // The first replica's one run is still waiting, so these are whole runs of the second.
    awaitUntil(() -> database.lockAttempts() >= 3);
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED);

    first.destroyForcibly().waitFor();
    stripe.releaseResponses();
    awaitUntil(() -> renewals().unpaid().isEmpty());

    assertThat(stripe.ledger().chargedOrders()).containsExactly(RENEWAL);
    assertThat(stripe.ledger().outcomes()).endsWith(REPLAYED);
  }

  @Test
  void claimStopsTheResendOnceStripeHasForgottenTheKey() throws Exception {
    DataSource source = database.source();
    var job = new FixedRenewalJob(stripe.client(), source, renewals(), new Claims(source));
    stripe.loseNextResponse();
    assertThatThrownBy(job::renew).isInstanceOf(ApiConnectionException.class);

    stripe.forgetKeys();
    database.execute("UPDATE claims SET claimed_at = claimed_at - INTERVAL '25' HOUR");
    job.renew();
    assertThat(stripe.ledger().chargedOrders()).containsExactly(RENEWAL);

    database.execute("DELETE FROM claims");
    job.renew();
    assertThat(stripe.ledger().chargedOrders())
        .as("the derived key without its claim")
        .containsExactly(RENEWAL, RENEWAL);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyJobAndObserver() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyRenewalJob.class))
        .containsExactlyInAnyOrder(
            "UnstableKeyInSchedule in FaultyCatchUp.java: String key = UUID.randomUUID().toString();",
            "UnstableKeyInSchedule in FaultyRenewalJob.java: String key = UUID.randomUUID().toString();");
  }

  private void startTwoReplicas(Class<?> job) throws IOException {
    startReplica(job);
    startReplica(job);
  }

  private Process startReplica(Class<?> job) throws IOException {
    Process replica = Replica.start(job, stripe, database);
    replicas.add(replica);
    return replica;
  }

  private Renewals renewals() {
    return new Renewals(database.source());
  }

  private static void awaitUntil(Callable<Boolean> condition) {
    await("the replicas, which log to target/replica*.log").atMost(3, MINUTES).until(condition);
  }
}
