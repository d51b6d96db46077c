package advice;

import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import shop.Order;

/** A client that makes a key for each request, and what to do about it. */
class UnstableKeyInHeaderProviderAdvice {
  @RegisterRestClient
  interface Fault {
    @POST
    @Retry
    @ClientHeaderParam(name = "Idempotency-Key", value = "{newKey}")
    void send(Order order);

    default String newKey() {
      return UUID.randomUUID().toString(); // expect: UnstableKeyInHeaderProvider
    }
  }

  /** Help: "in the caller, and pass it as a header of the request" */
  @RegisterRestClient
  interface Followed {
    @POST
    @Retry
    void send(@HeaderParam("Idempotency-Key") String key, Order order);
  }

  static class TemptedByAFilter implements ClientRequestFilter {
    @Override
    public void filter(ClientRequestContext request) {
      String key = UUID.randomUUID().toString(); // expect: UnstableKeyInHeaderProvider
      request.getHeaders().putSingle("Idempotency-Key", key);
    }
  }
}
