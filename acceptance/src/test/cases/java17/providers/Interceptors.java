package providers;

import feign.RequestInterceptor;
import feign.RequestTemplate;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import shop.Ids;

/** An interceptor may fill in a missing key, unless its library runs it again on a new request. */
class Interceptors {
  private static final String KEY = "Idempotency-Key";

  static class Filter implements ClientRequestFilter {
    @Override
    public void filter(ClientRequestContext request) {
      request.getHeaders().putSingle(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
    }
  }

  static class GuardedFilter implements ClientRequestFilter {
    @Override
    public void filter(ClientRequestContext request) {
      if (!request.getHeaders().containsKey(KEY)) {
        request.getHeaders().putSingle(KEY, Ids.next());
      }
    }
  }

  static class Feign implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate template) {
      template.header(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
    }
  }

  static class TracingFeign implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate template) {
      template.header("X-Correlation-Id", Ids.next());
    }
  }

  void spring(RestClient.Builder client) {
    client.requestInterceptor(
        (request, body, execution) -> {
          request.getHeaders().set(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
          return execution.execute(request, body);
        });
  }

  ExchangeFilterFunction webClient() {
    return (request, next) -> {
      var copy = ClientRequest.from(request);
      copy.header(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
      return next.exchange(copy.build());
    };
  }

  void apacheDespiteItsGuard(HttpClientBuilder client) {
    client.addRequestInterceptorLast(
        (request, entity, context) -> {
          if (!request.containsHeader(KEY)) {
            request.setHeader(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
          }
        });
  }

  void requestProcessor(WebClient.Builder client) {
    client.filter(
        ExchangeFilterFunction.ofRequestProcessor(
            request -> {
              String key = Ids.next(); // expect: UnstableKeyInHeaderProvider
              return Mono.just(ClientRequest.from(request).header(KEY, key).build());
            }));
  }

  void tracingProcessor(WebClient.Builder client) {
    client.filter(
        ExchangeFilterFunction.ofRequestProcessor(
            request ->
                Mono.just(ClientRequest.from(request).header("X-Trace", Ids.next()).build())));
  }
}
