import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;

/** Where the end of a path says nothing of paying, the name of the method round it decides. */
class NamesOfCallers {
  RestTemplate rest;

  @Retry
  void transfer(long cents) {
    String url = "https://bank.example/wallet/transaction";
    rest.postForObject(url, Map.of("amount", cents), String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void transferThenTellAnotherPath(long cents) {
    rest.postForObject("https://bank.example/wallet/loyalty", Map.of("amount", cents), String.class);
  }

  @Retry
  void settleRide(long cents) {
    String url = "https://bank.example/payment/driver";
    rest.postForObject(url, Map.of("amount", cents), String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void openBalance(long cents) {
    rest.postForObject("https://bank.example/payment/driver", Map.of("amount", cents), String.class);
  }
}
