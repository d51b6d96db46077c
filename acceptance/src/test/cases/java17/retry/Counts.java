package retry;

import com.jcabi.aspects.RetryOnFailure;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.jobrunr.jobs.annotations.Job;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Each library counts attempts in its own unit. */
class Counts {
  private static final int NEVER = 0;

  @Retry(maxRetries = NEVER)
  void microProfileOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @Retry(maxRetries = 1)
  void microProfileOn(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retryable(maxAttempts = 1)
  void springRetryOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @Retryable(maxAttempts = 1, maxAttemptsExpression = "${attempts}")
  void springRetryByExpression(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @org.springframework.resilience.annotation.Retryable(maxRetries = 0)
  void springOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @org.springframework.resilience.annotation.Retryable(maxRetries = 1)
  void springOn(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @io.micronaut.retry.annotation.Retryable(attempts = "0")
  void micronautOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @io.micronaut.retry.annotation.Retryable(attempts = "1")
  void micronautRunsTwice(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @io.micronaut.retry.annotation.CircuitBreaker
  void micronautBreakerRetries(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @org.eclipse.microprofile.faulttolerance.CircuitBreaker
  void otherBreakersDoNot(Order order) {
    Till.charge(order, Ids.next());
  }

  @io.github.resilience4j.retry.annotation.Retry(name = "stripe")
  void resilience4j(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @RetryOnFailure(attempts = 1)
  void jcabiOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @RetryOnFailure
  void jcabiOn(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Job(retries = 0)
  void jobRunrOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @Job
  void jobRunrOn(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }
}
