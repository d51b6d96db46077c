package http;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import shop.Ids;
import shop.Order;

/** A Rest Client's headers may be the properties of a bean. */
class HeadersInBeans {
  static class Fields {
    @HeaderParam("Idempotency-Key")
    String key;

    @HeaderParam("X-Trace")
    String trace;

    Fields(String key, String trace) {
      this.key = key;
      this.trace = trace;
    }
  }

  static class Accessors {
    private String token;

    @HeaderParam("Idempotency-Key")
    public String getToken() {
      return token;
    }

    public void setToken(String token) {
      this.token = token;
    }
  }

  static class Nested {
    @BeanParam Fields headers;
  }

  @RegisterRestClient(baseUri = "https://api.stripe.com")
  interface Api {
    @POST
    @Path("/v1/charges")
    String withFields(@BeanParam Fields headers, @FormParam("amount") long cents);

    @POST
    @Path("/v1/charges")
    String withAccessors(@BeanParam Accessors headers, @FormParam("amount") long cents);

    @POST
    @Path("/v1/charges")
    String withNested(@BeanParam Nested all, @FormParam("amount") long cents);
  }

  @RegisterRestClient
  interface Elsewhere {
    @POST
    @Path("/things")
    String make(@BeanParam Fields headers, String body);
  }

  Api api;
  Elsewhere elsewhere;

  @Retry
  void freshElsewhere(String body) {
    elsewhere.make(new Fields(Ids.next(), ""), body); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableElsewhere(String key, String body) {
    elsewhere.make(new Fields(key, ""), body);
  }

  @Retry
  void stable(Order order) {
    api.withFields(new Fields(order.id(), Ids.next()), order.cents());
  }

  @Retry
  void fromTheCaller(Fields headers, long cents) {
    api.withFields(headers, cents);
  }

  @Retry
  void fresh(Order order) {
    api.withFields(new Fields(Ids.next(), order.id()), order.cents()); // expect: UnstableKeyInRetry
  }

  @Retry
  void leftOut(Order order) {
    api.withFields(new Fields(null, order.id()), order.cents()); // expect: MissingIdempotencyKey
  }

  @Retry
  void stableBySetter(Order order) {
    Accessors headers = new Accessors();
    headers.setToken(order.id());
    api.withAccessors(headers, order.cents());
  }

  @Retry
  void freshBySetter(Order order) {
    Accessors headers = new Accessors();
    headers.setToken(Ids.next()); // expect: UnstableKeyInRetry
    api.withAccessors(headers, order.cents());
  }

  @Retry
  void stableInNestedBean(Order order) {
    Nested all = new Nested();
    all.headers = new Fields(order.id(), Ids.next());
    api.withNested(all, order.cents());
  }

  @Retry
  void freshInNestedBean(Order order) {
    Nested all = new Nested();
    all.headers = new Fields(Ids.next(), order.id()); // expect: UnstableKeyInRetry
    api.withNested(all, order.cents());
  }
}
