package providers;

import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.core.MultivaluedHashMap;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam;
import org.eclipse.microprofile.rest.client.ext.ClientHeadersFactory;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import shop.Ids;
import shop.Order;

/** No caller can repeat a key that a MicroProfile header provider makes. */
class RestClientHeaders {
  @RegisterRestClient
  interface DefaultMethod {
    @POST
    @Retry
    @ClientHeaderParam(name = "Idempotency-Key", value = "{key}")
    void pay(Order order);

    default String key() {
      return UUID.randomUUID().toString(); // expect: UnstableKeyInHeaderProvider
    }
  }

  @RegisterRestClient
  @ClientHeaderParam(name = "X-Trace", value = "{trace}")
  interface Traced {
    @POST
    void pay(@HeaderParam("Idempotency-Key") String key, Order order);

    default String trace() {
      return UUID.randomUUID().toString();
    }
  }

  @RegisterRestClient
  interface StaticMethod {
    @POST
    @ClientHeaderParam(name = "Accept", value = "*/*")
    @ClientHeaderParam(name = "Idempotency-Key", value = "{providers.RestClientHeaders.key}")
    void pay(Order order);
  }

  public static String key() {
    return Ids.next(); // expect: UnstableKeyInHeaderProvider
  }

  static class Factory implements ClientHeadersFactory {
    @Override
    public MultivaluedMap<String, String> update(
        MultivaluedMap<String, String> incoming, MultivaluedMap<String, String> outgoing) {
      MultivaluedMap<String, String> headers = new MultivaluedHashMap<>();
      headers.add("Idempotency-Key", Ids.next()); // expect: UnstableKeyInHeaderProvider
      return headers;
    }
  }

  static class Forwarding implements ClientHeadersFactory {
    @Override
    public MultivaluedMap<String, String> update(
        MultivaluedMap<String, String> incoming, MultivaluedMap<String, String> outgoing) {
      outgoing.putSingle("Idempotency-Key", incoming.getFirst("Idempotency-Key"));
      return outgoing;
    }
  }
}
