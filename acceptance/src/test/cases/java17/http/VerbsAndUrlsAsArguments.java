package http;

import cn.hutool.core.util.StrUtil;
import cn.hutool.http.HttpRequest;
import cn.hutool.http.HttpUtil;
import cn.hutool.http.Method;
import feign.RequestLine;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.apache.http.client.HttpClient;
import org.apache.http.client.methods.RequestBuilder;
import org.apache.http.entity.StringEntity;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpMethod;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestTemplate;
import retrofit2.Call;
import retrofit2.http.Body;
import retrofit2.http.POST;
import retrofit2.http.Url;
import shop.Order;

/** Requests whose verb or URL is an argument, or is put together by a library. */
class VerbsAndUrlsAsArguments {
  interface Anywhere {
    @POST
    Call<String> send(@Url String url, @Body Map<String, Object> body);
  }

  interface AnyHost {
    @RequestLine("POST /v1/charges")
    String charges(URI host, Map<String, Object> body);

    @RequestLine("POST /v1/tokens")
    String tokens(URI host, Map<String, Object> body);
  }

  Anywhere anywhere;
  AnyHost anyHost;
  RestTemplate rest;
  HttpClient apache;

  @Retryable
  void retrofit(Order order) throws IOException {
    String url = "https://api.stripe.com/v1/charges";
    anywhere.send(url, order.fields()).execute(); // expect: MissingIdempotencyKey
  }

  @Retryable
  void retrofitThatPaysNothing(Order order) throws IOException {
    String url = "https://api.stripe.com/v1/tokens";
    anywhere.send(url, order.fields()).execute();
  }

  @Retryable
  void feign(Order order) {
    URI host = URI.create("https://api.stripe.com");
    anyHost.charges(host, order.fields()); // expect: MissingIdempotencyKey
  }

  @Retryable
  void feignThatPaysNothing(Order order) {
    URI host = URI.create("https://api.stripe.com");
    anyHost.tokens(host, order.fields());
  }

  @Retryable
  void verbByName(Order order) {
    String url = "https://api.stripe.com/v1/charges";
    HttpEntity<?> body = new HttpEntity<>(order.fields());
    HttpMethod verb = HttpMethod.valueOf("POST");
    rest.exchange(url, verb, body, String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void verbByNameThatPaysNothing(Order order) {
    String url = "https://api.stripe.com/v1/tokens";
    HttpEntity<?> body = new HttpEntity<>(order.fields());
    HttpMethod verb = HttpMethod.valueOf("POST");
    rest.exchange(url, verb, body, String.class);
  }

  @Retryable
  void hutool(Order order) {
    String url = "https://api.stripe.com/v1/charges";
    HttpRequest request = HttpUtil.createRequest(Method.POST, url);
    request.form(order.fields()).execute(); // expect: MissingIdempotencyKey
  }

  @Retryable
  void hutoolThatPaysNothing(Order order) {
    String url = "https://api.stripe.com/v1/tokens";
    HttpRequest request = HttpUtil.createRequest(Method.POST, url);
    request.form(order.fields()).execute();
  }

  @Retryable
  void hutoolInSteps(Order order) {
    String url = "https://api.stripe.com/v1/charges";
    HttpRequest request = HttpRequest.of(url).method(Method.POST);
    request.form(order.fields()).execute(); // expect: MissingIdempotencyKey
  }

  @Retryable
  void hutoolInStepsThatPaysNothing(Order order) {
    String url = "https://api.stripe.com/v1/tokens";
    HttpRequest request = HttpRequest.of(url).method(Method.POST);
    request.form(order.fields()).execute();
  }

  @Retryable
  void apache(Order order) throws IOException {
    String url = "https://api.stripe.com/v1/charges";
    RequestBuilder request = RequestBuilder.create("POST").setUri(url);
    request.setEntity(new StringEntity(order.json()));
    apache.execute(request.build()); // expect: MissingIdempotencyKey
  }

  @Retryable
  void apacheThatPaysNothing(Order order) throws IOException {
    String url = "https://api.stripe.com/v1/tokens";
    RequestBuilder request = RequestBuilder.create("POST").setUri(url);
    request.setEntity(new StringEntity(order.json()));
    apache.execute(request.build());
  }

  @Retryable
  void joined(Order order) {
    String url = String.join("/", "https://api.stripe.com", "v1", "charges");
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void joinedThatPaysNothing(Order order) {
    String url = String.join("/", "https://api.stripe.com", "v1", "tokens");
    rest.postForObject(url, order.fields(), String.class);
  }

  @Retryable
  void formatted(Order order) {
    String url = StrUtil.format("{}/v1/charges", "https://api.stripe.com");
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void formattedThatPaysNothing(Order order) {
    String url = StrUtil.format("{}/v1/tokens", "https://api.stripe.com");
    rest.postForObject(url, order.fields(), String.class);
  }
}
