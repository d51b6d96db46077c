package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.ApiException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.retry.annotation.Retryable;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.HttpServerErrorException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** A retry that leaves out every undecided failure repeats only where nothing was paid. */
class ExcludedFailures {
  private static final String CHARGES = "https://api.stripe.com/v1/charges";

  private RestTemplate rest;
  private JdbcTemplate jdbc;

  @Retryable(noRetryFor = {ApiConnectionException.class, ApiException.class})
  void bothKinds(Order order) throws StripeException {
    Charge.create(order.params());
  }

  @Retryable(noRetryFor = ApiConnectionException.class)
  void serverFailuresAreLeft(Order order) throws StripeException {
    Charge.create(order.params()); // expect: MissingIdempotencyKey
  }

  @Retry(abortOn = StripeException.class)
  void theirSupertype(Order order) throws StripeException {
    Charge.create(order.params());
  }

  @Retry(abortOn = StripeException.class)
  void aLaterWriteCanFail(Order order) throws StripeException {
    Charge.create(order.params()); // expect: MissingIdempotencyKey
    jdbc.update("update due set paid = true where id = ?", order.id());
  }

  @Retry(abortOn = StripeException.class)
  void anotherClient(Order order) {
    rest.postForLocation(CHARGES, order); // expect: MissingIdempotencyKey
  }

  @Retryable(noRetryFor = {ResourceAccessException.class, HttpServerErrorException.class})
  void bothKindsOverHttp(Order order) {
    rest.postForLocation(CHARGES, order);
  }

  void inATemplate(Order order) throws StripeException {
    RetryTemplate.builder()
        .notRetryOn(ApiConnectionException.class)
        .notRetryOn(ApiException.class)
        .build()
        .execute(context -> Charge.create(order.params()));
  }

  void inALoop(Order order) throws StripeException {
    for (int i = 0; i < 3; i++) {
      try {
        Charge.create(order.params());
        return;
      } catch (ApiConnectionException | ApiException e) {
        throw e;
      } catch (StripeException e) {
        Thread.yield();
      }
    }
  }

  void inALoopThatLeavesOne(Order order) throws StripeException {
    for (int i = 0; i < 3; i++) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
        return;
      } catch (ApiException e) {
        throw e;
      } catch (StripeException e) {
        Thread.yield();
      }
    }
  }
}
