import com.acme.Company;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;

/** Headers or a body that unseen code may have filled do not lack a key. */
class FilledOutOfSight {
  private static final String STRIPE = "https://api.stripe.com/v1/transfers";
  private static final String PAYSTACK = "https://api.paystack.co/transfer";

  private RestTemplate rest;
  private RestClient client;
  private HttpClient http;

  @Retry
  void headersThatNothingFills(String body) {
    HttpHeaders headers = new HttpHeaders();
    var request = new HttpEntity<>(body, headers);
    rest.postForObject(STRIPE, request, String.class); // expect: MissingIdempotencyKey
  }

  @Retry
  void headersThatAreHandedOn(String body, String id) {
    HttpHeaders headers = new HttpHeaders();
    Company.stamp(headers, id);
    rest.postForObject(STRIPE, new HttpEntity<>(body, headers), String.class);
  }

  @Retry
  void anUnseenFunction(String body, String id) {
    client.post().uri(STRIPE).headers(Company.keyed(id)).body(body).retrieve();
  }

  @Retry
  void optionsThatAreHandedOn(Map<String, Object> params, String id) {
    var options = RequestOptions.builder();
    Company.stamp(options, id);
    Transfer.create(params, options.build());
  }

  @Retry
  void aBuilderThatIsHandedOn(okhttp3.OkHttpClient ok, okhttp3.RequestBody body, String id) {
    var request = new okhttp3.Request.Builder().url(STRIPE).post(body);
    Company.stamp(request, id);
    ok.newCall(request.build()).execute();
  }

  @Retry
  void aBuilderThatIsKept(okhttp3.OkHttpClient ok, okhttp3.RequestBody body) {
    var request = new okhttp3.Request.Builder().url(STRIPE).post(body);
    ok.newCall(request.build()).execute(); // expect: MissingIdempotencyKey
  }

  @Retry
  void aCallback(String id) {
    rest.execute(STRIPE, HttpMethod.POST, it -> it.getHeaders().set("Idempotency-Key", id), null);
  }

  @Retry
  void pairsInAnArray(List<String> pairs) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(STRIPE)).headers(pairs.toArray(new String[0]));
    http.send(request.POST(HttpRequest.BodyPublishers.noBody()).build(), null);
  }

  @Retry
  void aBodyThatIsOnlyRead(long cents) {
    Map<String, Object> body = new HashMap<>(Map.of("amount", cents));
    Company.validate(body);
    rest.postForObject(PAYSTACK, body, String.class); // expect: MissingIdempotencyKey
  }

  @Retry
  void aBodyThatIsFilled(long cents, String id) {
    Map<String, Object> body = new HashMap<>(Map.of("amount", cents));
    Company.putIfPresent(body, "reference", id);
    rest.postForObject(PAYSTACK, body, String.class);
  }

  private void withAnInitialiser(String body, String key) {
    HttpHeaders headers =
        new HttpHeaders() {
          {
            set("Idempotency-Key", key);
          }
        };
    rest.postForObject(STRIPE, new HttpEntity<>(body, headers), String.class);
  }

  @Retry
  void stableInAnInitialiser(String body, String id) {
    withAnInitialiser(body, id);
  }

  @Retry
  void freshInAnInitialiser(String body) {
    withAnInitialiser(body, UUID.randomUUID().toString()); // expect: UnstableKeyInRetry
  }
}
