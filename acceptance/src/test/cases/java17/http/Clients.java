package http;

import jakarta.ws.rs.client.Entity;
import jakarta.ws.rs.client.WebTarget;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import java.util.UUID;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.reactive.function.client.WebClient;
import shop.Ids;
import shop.Order;

/** Each HTTP client has its own way to set a header and to send. */
class Clients {
  private static final String KEY = "Idempotency-Key";
  private static final String PAY = "https://pay.example/charges";
  private RestTemplate rest;

  @Retry
  void jdkPairs(Order order, HttpClient client) {
    var request = HttpRequest.newBuilder(URI.create(PAY));
    request.headers("Accept", "*/*", KEY, Ids.next()); // expect: UnstableKeyInRetry
    client.sendAsync(
        request.POST(BodyPublishers.ofString(order.json())).build(), BodyHandlers.discarding());
  }

  @Retry
  void jdkPairsWithATrace(Order order, HttpClient client) {
    var request = HttpRequest.newBuilder(URI.create(PAY));
    request.headers("X-Trace", Ids.next(), KEY, order.id());
    client.sendAsync(
        request.POST(BodyPublishers.ofString(order.json())).build(), BodyHandlers.discarding());
  }

  @Retry
  int connection(URL url) throws IOException {
    var connection = (HttpURLConnection) url.openConnection();
    connection.setRequestMethod("POST");
    connection.setRequestProperty(KEY, Ids.next()); // expect: UnstableKeyInRetry
    return connection.getResponseCode();
  }

  @Retry
  void okHttp(OkHttpClient client, okhttp3.RequestBody body) throws IOException {
    var request = new Request.Builder().url(PAY).post(body);
    request.addHeader(KEY, Ids.next()); // expect: UnstableKeyInRetry
    client.newCall(request.build()).execute().close();
  }

  @Retry
  void apache(CloseableHttpClient client) throws IOException {
    HttpPost post = new HttpPost(PAY);
    post.setHeader(KEY, UUID.randomUUID()); // expect: UnstableKeyInRetry
    client.execute(post, response -> response.getCode());
  }

  @Retry
  void apacheRead(CloseableHttpClient client) throws IOException {
    HttpGet get = new HttpGet(PAY);
    get.setHeader(KEY, UUID.randomUUID());
    client.execute(get, response -> response.getCode());
  }

  private HttpHeaders headers() {
    HttpHeaders headers = new HttpHeaders();
    headers.set(KEY, UUID.randomUUID().toString());
    return headers;
  }

  @Retry
  void restTemplate(Order order) {
    var request = new HttpEntity<>(order, headers()); // expect: UnstableKeyInRetry
    rest.exchange(PAY, HttpMethod.POST, request, String.class);
  }

  @Retry
  void restTemplateRead() {
    rest.exchange(PAY, HttpMethod.GET, new HttpEntity<>(headers()), String.class);
  }

  @Retry
  void restClient(Order order, RestClient client) {
    var request = client.post().uri(PAY).header(KEY, Ids.next()); // expect: UnstableKeyInRetry
    request.body(order).retrieve().toBodilessEntity();
  }

  @Retry
  void headerMap(Order order, RestClient client) {
    var all = Map.of("Accept", "*/*", KEY, Ids.next()); // expect: UnstableKeyInRetry
    client
        .post()
        .uri(PAY)
        .headers(headers -> all.forEach(headers::set))
        .body(order)
        .retrieve()
        .toBodilessEntity();
  }

  @Retry
  void blockingWebClient(Order order, WebClient client) {
    var request = client.post().uri(PAY).header(KEY, Ids.next()); // expect: UnstableKeyInRetry
    request.bodyValue(order).retrieve().toBodilessEntity().block();
  }

  @Retry
  void jaxRs(Order order, WebTarget target) {
    target.request().header(KEY, Ids.next()).post(Entity.json(order)); // expect: UnstableKeyInRetry
  }

  @Retry
  void jaxRsRead(WebTarget target) {
    target.request().header(KEY, Ids.next()).get();
  }

  @Retry
  void micronaut(Order order, io.micronaut.http.client.HttpClient client) {
    var request = io.micronaut.http.HttpRequest.POST(PAY, order);
    client.toBlocking().exchange(request.header(KEY, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void vertx(Order order, io.vertx.ext.web.client.WebClient client) {
    client.postAbs(PAY).putHeader(KEY, Ids.next()).sendJson(order); // expect: UnstableKeyInRetry
  }
}
