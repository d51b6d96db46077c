package references;

import jakarta.annotation.PostConstruct;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestTemplate;

/** Only what a field starts with says where these requests go. */
@Component
class UrlsInFields {
  static class Addresses {
    static String base = "https://bank.example";
    static String first = base + "/api/v2/disbursements/single";
    static String second = base + "/api/v2/quotes";
    static String third = "https://api.stripe.com/v1/transfers";
    static String fourth;

    static {
      fourth = "https://bank.example/api/v2/withdrawals";
    }
  }

  private static String fifth;
  private static String sixth;

  @Value("${bank.url}")
  private String base;

  @Value("${bank.seventh:/api/nip/transfer}")
  private String seventh;

  @Value("${bank.eighth:/api/nip/transfer/status}")
  private String eighth;

  private String ninth;
  private RestTemplate rest;

  @Value("${bank.fifth:https://bank.example/payouts}")
  void setFifth(String url) {
    fifth = url;
  }

  @Value("${bank.sixth:https://bank.example/payouts}")
  void setSixth(String url) {
    sixth = url + "/validate";
  }

  @PostConstruct
  void start() {
    ninth = base + "/api/refunds";
  }

  @Scheduled(cron = "@daily")
  void fromAnInitialiser(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(Addresses.first, body, String.class); // expect: SuspectedDoublePayment
    rest.postForObject(Addresses.second, body, String.class);
  }

  @Scheduled(cron = "@daily")
  void toAKnownHost(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(Addresses.third, body, String.class); // expect: MissingIdempotencyKey
  }

  @Scheduled(cron = "@daily")
  void fromAStaticBlock(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(Addresses.fourth, body, String.class); // expect: SuspectedDoublePayment
  }

  @Scheduled(cron = "@daily")
  void fromASetter(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(fifth, body, String.class); // expect: SuspectedDoublePayment
    rest.postForObject(sixth, body, String.class);
  }

  @Scheduled(cron = "@daily")
  void fromASetting(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(base + seventh, body, String.class); // expect: SuspectedDoublePayment
    rest.postForObject(base + eighth, body, String.class);
  }

  @Scheduled(cron = "@daily")
  void fromAHook(long cents) {
    var body = Map.of("amount", cents);
    rest.postForObject(ninth, body, String.class); // expect: SuspectedDoublePayment
  }
}
