package qualified;

import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.util.DefaultUriBuilderFactory;

/** A qualifier says which bean, and so which base URL, a client has. */
@Service
class QualifiedClients {
  @Configuration
  static class Clients {
    @Bean("payouts")
    RestClient first() {
      return RestClient.create("https://api.paystack.co");
    }

    @Bean("second")
    RestClient second() {
      return RestClient.create("https://bank.example");
    }

    @Bean
    RestClient transfers() {
      return RestClient.create("https://api.paystack.co");
    }

    @Bean
    RestTemplate template() {
      RestTemplate template = new RestTemplate();
      template.setUriTemplateHandler(new DefaultUriBuilderFactory("https://api.paystack.co"));
      return template;
    }
  }

  private final RestClient provider;

  @Autowired
  @Qualifier("second")
  private RestClient first;

  @Autowired private RestTemplate template;

  QualifiedClients(@Qualifier("payouts") RestClient provider) {
    this.provider = provider;
  }

  @Retryable
  void send(long cents) {
    Map<String, Object> body = Map.of("amount", cents);
    provider.post().uri("/transfer").body(body).retrieve(); // expect: MissingIdempotencyKey
  }

  @Retryable
  void sendElsewhere(long cents) {
    Map<String, Object> body = Map.of("amount", cents);
    first.post().uri("/transfer").body(body).retrieve(); // expect: SuspectedDoublePayment
  }

  @Retryable
  void sendByTemplate(long cents) {
    Map<String, Object> body = Map.of("amount", cents);
    template.postForObject("/transfer", body, String.class); // expect: MissingIdempotencyKey
  }

  @Service
  static class ByParameters {
    private final RestClient qualified;
    private final RestClient payouts;
    private final RestClient second;

    ByParameters(@Qualifier("payouts") RestClient one, RestClient second, RestClient transfers) {
      this.qualified = one;
      this.payouts = second;
      this.second = transfers;
    }

    @Retryable
    void send(long cents) {
      Map<String, Object> body = Map.of("amount", cents);
      qualified.post().uri("/transfer").body(body).retrieve(); // expect: MissingIdempotencyKey
    }

    @Retryable
    void sendByTheParametersName(long cents) {
      Map<String, Object> body = Map.of("amount", cents);
      second.post().uri("/transfer").body(body).retrieve(); // expect: MissingIdempotencyKey
    }

    @Retryable
    void sendElsewhere(long cents) {
      Map<String, Object> body = Map.of("amount", cents);
      payouts.post().uri("/transfer").body(body).retrieve(); // expect: SuspectedDoublePayment
    }
  }
}
