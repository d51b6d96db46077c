package production;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;

/** A client library makes one key for each call, above its own retries. */
class OwnSdk {
  static class Request {
    final Map<String, String> headers = new HashMap<>();
    final String body;

    Request(String body) {
      this.body = body;
    }
  }

  private HttpClient http;

  private int transmit(Request request) throws Exception {
    var builder = HttpRequest.newBuilder(URI.create("https://pay.example/charges"));
    request.headers.forEach(builder::header);
    builder.POST(BodyPublishers.ofString(request.body));
    return http.send(builder.build(), BodyHandlers.discarding()).statusCode();
  }

  private int call(Request request) throws Exception {
    request.headers.putIfAbsent("Idempotency-Key", UUID.randomUUID().toString());
    int status = 0;
    for (int attempt = 0; attempt < 3; attempt++) {
      request.headers.put("X-Retry-Count", Integer.toString(attempt));
      status = transmit(request);
      if (status < 500) {
        break;
      }
    }
    return status;
  }

  void once(Order order) throws Exception {
    call(new Request(order.json()));
  }

  @Retry
  void sameRequestAgain(Request request) throws Exception {
    call(request);
  }

  @Retry
  void newRequestEachTime(Order order) throws Exception {
    call(new Request(order.json())); // expect: UnstableKeyInRetry
  }

  @Retry
  void newRequestWithAKey(Order order) throws Exception {
    Request request = new Request(order.json());
    request.headers.put("Idempotency-Key", order.id());
    call(request);
  }
}
