package http;

import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.ResponseEntity;
import shop.Ids;
import shop.Order;

/** A key header is known by its name, in any letter case, and only on a request that writes. */
class HeaderNames {
  private static final String KEY = "Idempotency" + "-Key";
  private HttpClient client;

  private void post(Order order, String name, String value) throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create("https://pay.example/charges")).header(name, value);
    client.send(
        request.POST(BodyPublishers.ofString(order.json())).build(), BodyHandlers.discarding());
  }

  @Retry
  void constant(Order order) throws Exception {
    post(order, KEY, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void lowerCase(Order order) throws Exception {
    post(order, "x-idempotency-key", Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void payPal(Order order) throws Exception {
    post(order, "PayPal-Request-Id", Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) throws Exception {
    post(order, KEY, order.id());
  }

  @Retry
  void traceHeader(Order order) throws Exception {
    post(order, "X-Request-Id", Ids.next()); // expect: SuspectedDoublePayment
  }

  @Retry
  void read() throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create("https://pay.example/charges")).header(KEY, Ids.next());
    client.send(request.GET().build(), BodyHandlers.discarding());
  }

  @Retry
  ResponseEntity<String> response() {
    return ResponseEntity.ok().header(KEY, Ids.next()).body("done");
  }

  @Retry
  void servletResponse(HttpServletResponse response) {
    response.setHeader(KEY, Ids.next());
  }

  @Retry
  void logContext() {
    org.slf4j.MDC.put("idempotencyKey", Ids.next());
  }
}
