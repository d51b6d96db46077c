package providers;

import io.quarkus.rest.client.reactive.NotBody;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import shop.Order;

/** A header that an annotation computes is a key if the provider reads its name. */
class HeaderTemplates {
  @RegisterRestClient(baseUri = "https://api.stripe.com")
  interface Remote {
    @POST
    @Path("/v1/charges")
    @ClientHeaderParam(name = "Idempotency-Key", value = "pay-{id}")
    String keyed(@NotBody String id, Order order);

    @POST
    @Path("/v1/charges")
    @ClientHeaderParam(name = "X-Order", value = "{id}")
    String traced(@NotBody String id, Order order);
  }

  private Remote remote;

  @Retry
  void keyed(Order order) {
    remote.keyed(order.id(), order);
  }

  @Retry
  void traced(Order order) {
    remote.traced(order.id(), order); // expect: MissingIdempotencyKey
  }
}
