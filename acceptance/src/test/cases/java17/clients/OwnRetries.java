package clients;

import feign.Feign;
import feign.RequestLine;
import feign.Retryer;
import java.io.IOException;
import java.util.Map;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;

/** A client's own retry sends the finished request again, which harms one that has no key. */
class OwnRetries {
  private static final String STRIPE = "https://api.stripe.com";

  interface Remote {
    @RequestLine("POST /v1/transfers")
    String transfer(Map<String, Object> form);

    @RequestLine("POST /v1/transfers")
    @feign.Headers("Idempotency-Key: {key}")
    String transfer(@feign.Param("key") String key, Map<String, Object> form);
  }

  interface Calm {
    @RequestLine("POST /v1/transfers")
    String transfer(Map<String, Object> form);
  }

  static class PlainFeign {
    private final Remote remote = Feign.builder().target(Remote.class, STRIPE);
    private final Calm calm =
        Feign.builder().retryer(Retryer.NEVER_RETRY).target(Calm.class, STRIPE);

    void keyless(Order order) {
      remote.transfer(order.fields()); // expect: MissingIdempotencyKey
    }

    void randomKey(Order order) {
      remote.transfer(Ids.next(), order.fields());
    }

    void switchedOff(Order order) {
      calm.transfer(order.fields());
    }
  }

  static class OkHttpDefaults {
    private static OkHttpClient client(boolean resends) {
      return new OkHttpClient.Builder().retryOnConnectionFailure(resends).build();
    }

    private static Request.Builder payout(Order order) {
      var form = new okhttp3.FormBody.Builder().add("amount", "" + order.cents()).build();
      return new Request.Builder().url(STRIPE + "/v1/payouts").post(form);
    }

    void leftOn(Order order) throws IOException {
      new OkHttpClient().newCall(payout(order).build()).execute(); // expect: MissingIdempotencyKey
    }

    void switchedOn(Order order) throws IOException {
      client(true).newCall(payout(order).build()).execute(); // expect: MissingIdempotencyKey
    }

    void switchedOff(Order order) throws IOException {
      client(false).newCall(payout(order).build()).execute();
    }

    void randomKey(Order order) throws IOException {
      client(true).newCall(payout(order).header("Idempotency-Key", Ids.next()).build()).execute();
    }

    void builtOutOfSight(Order order, OkHttpClient client) throws IOException {
      client.newCall(payout(order).build()).execute();
    }
  }

  static class CountedFeign {
    static class Once {
      @Bean
      Retryer retryer() {
        return new Retryer.Default(100, 1000, 1);
      }
    }

    static class Twice {
      @Bean
      Retryer retryer() {
        return new Retryer.Default(100, 1000, 2);
      }
    }

    @FeignClient(name = "once", url = STRIPE, configuration = Once.class)
    interface Single {
      @PostMapping("/v1/transfers")
      String transfer(Map<String, Object> form);
    }

    @FeignClient(name = "twice", url = STRIPE, configuration = Twice.class)
    interface Repeating {
      @PostMapping("/v1/transfers")
      String transfer(Map<String, Object> form);
    }

    private final Calm built =
        Feign.builder().retryer(new Retryer.Default(100, 1000, 1)).target(Calm.class, STRIPE);
    private Single single;
    private Repeating repeating;

    void builtForOneAttempt(Order order) {
      built.transfer(order.fields());
    }

    void oneAttempt(Order order) {
      single.transfer(order.fields());
    }

    void twoAttempts(Order order) {
      repeating.transfer(order.fields()); // expect: MissingIdempotencyKey
    }
  }

  static class SpringLambdas {
    private final RestClient again =
        RestClient.builder()
            .requestInterceptor(
                (request, body, next) -> {
                  try {
                    return next.execute(request, body);
                  } catch (IOException e) {
                    return next.execute(request, body);
                  }
                })
            .build();
    private final RestClient once =
        RestClient.builder()
            .requestInterceptor((request, body, next) -> next.execute(request, body))
            .build();

    void proceedsAgain(Order order) {
      again
          .post()
          .uri(STRIPE + "/v1/payouts")
          .body(order)
          .retrieve(); // expect: MissingIdempotencyKey
    }

    void proceedsOnce(Order order) {
      once.post().uri(STRIPE + "/v1/payouts").body(order).retrieve();
    }
  }
}
