package dev.idemlint.samples.micronaut.schedule;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.IN_FLIGHT;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.micronaut.Application;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import io.micronaut.context.ApplicationContext;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ScheduledTest {
  private static final String RENEWAL = "sub-1-2027-01";

  @AutoClose private final StripeStub stripe = new StripeStub();
  private final Renewals renewals = new OneRenewalDue();

  private static final class OneRenewalDue implements Renewals {
    private final List<Order> unpaid =
        new CopyOnWriteArrayList<>(List.of(new Order(RENEWAL, "cus_1", 999)));

    @Override
    public List<Order> unpaid() {
      return List.copyOf(unpaid);
    }

    @Override
    public void markPaid(Order order) {
      unpaid.remove(order);
    }
  }

  @Test
  void faultyJobChargesOnEachReplica() {
    runOnTwoReplicas(FaultyRenewalJob.class);

    assertThat(stripe.ledger().chargedOrders()).containsExactly(RENEWAL, RENEWAL);
  }

  @Test
  void fixedJobChargesOnce() {
    runOnTwoReplicas(FixedRenewalJob.class);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyJob() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyRenewalJob.class))
        .containsExactly(
            "UnstableKeyInSchedule in FaultyRenewalJob.kt: val key = UUID.randomUUID().toString()");
  }

  private void runOnTwoReplicas(Class<?> job) {
    stripe.holdResponsesUntil(2);
    try (ApplicationContext first = replica(job);
        ApplicationContext second = replica(job)) {
      first.start();
      second.start();
      await().atMost(1, MINUTES).until(() -> renewals.unpaid().isEmpty());
    }
  }

  private ApplicationContext replica(Class<?> job) {
    return Application.using(stripe)
        .properties(Map.of("renewals.job", job.getSimpleName()))
        .singletons(renewals)
        .build();
  }
}
