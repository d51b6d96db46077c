package http;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import okhttp3.FormBody;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpMethod;
import org.springframework.http.RequestEntity;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.util.UriComponentsBuilder;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;

/** The client, the URL and the verb may each be put together on the way to the send. */
class BuiltClients {
  private static final String TOSS = "https://api.tosspayments.com";

  private WebClient.Builder webClients;
  private RestClient.Builder restClients;
  private RestTemplate rest;
  private OkHttpClient okHttp;
  private HttpClient jdk;

  private static Map<String, Object> billing(Order order, String number) {
    return Map.of("amount", order.cents(), "orderId", number);
  }

  private void byInjectedBuilder(Order order, String number) {
    var client = restClients.baseUrl(TOSS).build();
    client
        .post()
        .uri("/v1/billing/card")
        .body(billing(order, number))
        .retrieve()
        .toBodilessEntity();
  }

  private void withAPublishedBody(Order order, String number) {
    webClients
        .baseUrl(TOSS)
        .build()
        .post()
        .uri("/v1/billing/card")
        .body(Mono.just(billing(order, number)), Map.class)
        .retrieve()
        .toBodilessEntity()
        .block();
  }

  private void toABuiltUri(Order order, String number) {
    URI uri =
        UriComponentsBuilder.fromUriString(TOSS)
            .pathSegment("v1", "billing", order.customer())
            .build()
            .toUri();
    rest.exchange(new RequestEntity<>(billing(order, number), HttpMethod.POST, uri), String.class);
  }

  private void toABuiltHttpUrl(Order order, String number) throws Exception {
    HttpUrl url =
        new HttpUrl.Builder()
            .scheme("https")
            .host("api.tosspayments.com")
            .addPathSegment("v1")
            .addPathSegment("billing")
            .addPathSegment(order.customer())
            .build();
    var form = new FormBody.Builder().add("orderId", number).build();
    okHttp.newCall(new Request.Builder().url(url).post(form).build()).execute();
  }

  static class Signer {
    HttpRequest.Builder signed(HttpRequest.Builder request) {
      return request.header("Authorization", "Basic secret");
    }
  }

  private Signer signer;

  private void throughAHelper(String number) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(TOSS + "/v1/billing/card"));
    var body = HttpRequest.BodyPublishers.ofString("{\"orderId\":\"" + number + "\"}");
    jdk.send(signer.signed(request).POST(body).build(), BodyHandlers.ofString());
  }

  private void call(HttpMethod verb, String path, Object body) {
    rest.exchange(TOSS + path, verb, new HttpEntity<>(body), String.class);
  }

  @Retry
  void freshByInjectedBuilder(Order order) {
    byInjectedBuilder(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshInAPublishedBody(Order order) {
    withAPublishedBody(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshToABuiltUri(Order order) {
    toABuiltUri(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshToABuiltHttpUrl(Order order) throws Exception {
    toABuiltHttpUrl(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshThroughAHelper() throws Exception {
    throughAHelper(Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshWithAGivenVerb(Order order) {
    var body = billing(order, Ids.next()); // expect: UnstableKeyInRetry
    call(HttpMethod.POST, "/v1/billing/card", body);
  }

  @Retry
  void stable(Order order, int way) throws Exception {
    switch (way) {
      case 0 -> byInjectedBuilder(order, order.id());
      case 1 -> withAPublishedBody(order, order.id());
      case 2 -> toABuiltUri(order, order.id());
      case 3 -> toABuiltHttpUrl(order, order.id());
      case 4 -> throughAHelper(order.id());
      default -> call(HttpMethod.POST, "/v1/billing/card", billing(order, order.id()));
    }
  }
}
