package sdks;

import com.gocardless.GoCardlessClient;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;

/** GoCardless keeps a key of its own in the request object. */
class GoCardless {
  private GoCardlessClient client;
  private RetryTemplate template;

  @Retry
  void fresh(int cents) {
    var request = client.payments().create().withAmount(cents);
    request.withIdempotencyKey(Ids.next()).execute(); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order, int cents) {
    client.payments().create().withAmount(cents).withIdempotencyKey(order.id()).execute();
  }

  @Retry
  void builtAgain(int cents) {
    client.payments().create().withAmount(cents).execute(); // expect: MissingIdempotencyKey
  }

  void builtOnce(int cents) {
    var request = client.payments().create().withAmount(cents);
    template.execute(context -> request.execute());
  }
}
