package http;

import feign.Headers;
import feign.Param;
import feign.RequestLine;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.client.annotation.Client;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.service.annotation.PostExchange;
import shop.Ids;
import shop.Order;

/** A header parameter of a declarative client is a key at the call. */
class DeclarativeClients {
  @RegisterRestClient
  @Path("/charges")
  interface MicroProfile {
    @POST
    void pay(
        @HeaderParam("Idempotency-Key") String key,
        @HeaderParam("X-Trace") String trace,
        Order order);

    @GET
    String read(@HeaderParam("Idempotency-Key") String key);
  }

  @FeignClient("payments")
  interface SpringFeign {
    @PostMapping("/charges")
    void pay(@RequestHeader(name = "Idempotency-Key") String key, @RequestBody Order order);

    @PostMapping("/charges")
    void pay(@RequestHeader Map<String, String> headers, @RequestBody Order order);
  }

  interface Exchange {
    @PostExchange("/charges")
    void pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order);
  }

  interface PlainFeign {
    @RequestLine("POST /charges")
    @Headers("Idempotency-Key: {key}")
    void pay(@Param("key") String key, Order order);
  }

  @Client("payments")
  interface Micronaut {
    @Post("/charges")
    void pay(@Header("Idempotency-Key") String key, Order order);
  }

  interface Retrofit {
    @retrofit2.http.POST("charges")
    retrofit2.Call<String> pay(
        @retrofit2.http.Header("Idempotency-Key") String key, @retrofit2.http.Body Order order);
  }

  @Retry
  void microProfile(Order order, MicroProfile client) {
    client.pay(Ids.next(), "web", order); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshTrace(Order order, MicroProfile client) {
    client.pay(order.id(), Ids.next(), order);
  }

  @Retry
  void read(MicroProfile client) {
    client.read(Ids.next());
  }

  @Retry
  void springFeign(Order order, SpringFeign client) {
    client.pay(Ids.next(), order); // expect: UnstableKeyInRetry
  }

  @Retry
  void headerMap(Order order, SpringFeign client) {
    client.pay(Map.of("Idempotency-Key", Ids.next()), order); // expect: UnstableKeyInRetry
  }

  @Retry
  void exchange(Order order, Exchange client) {
    client.pay(Ids.next(), order); // expect: UnstableKeyInRetry
  }

  @Retry
  void plainFeign(Order order, PlainFeign client) {
    client.pay(Ids.next(), order); // expect: UnstableKeyInRetry
  }

  @Retry
  void micronaut(Order order, Micronaut client) {
    client.pay(Ids.next(), order); // expect: UnstableKeyInRetry
  }

  @Retry
  void retrofit(Order order, Retrofit client) throws IOException {
    client.pay(Ids.next(), order).execute(); // expect: UnstableKeyInRetry
  }

  @FeignClient("retried")
  interface RetriedInside {
    @Retryable
    @PostMapping("/charges")
    void pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order);
  }

  void argumentIsMadeOnce(Order order, RetriedInside client) {
    client.pay(Ids.next(), order);
  }
}
