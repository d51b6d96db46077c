import java.util.Map;
import java.util.UUID;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.client.RestTemplate;

/** Each source of a key is a fault of its own, though the steps share their sender. */
class StepsOfAJob {
  private RestTemplate bank;

  @Scheduled(fixedRate = 1000)
  void closes(String id) {
    payOutAll(id); // expect: SuspectedDoublePayment, SuspectedDoublePayment
  }

  @Scheduled(fixedRate = 1000)
  void closesFromFurtherUp(String id) {
    closeAccount(id); // expect: SuspectedDoublePayment, SuspectedDoublePayment
  }

  private void closeAccount(String id) {
    settle(id);
  }

  private void settle(String id) {
    payOutAll(id);
  }

  private void payOutAll(String id) {
    payOut(UUID.randomUUID().toString(), 1);
    payOut(UUID.randomUUID().toString(), 2);
    payOut("principal-" + id, 3);
  }

  private void payOut(String reference, long cents) {
    bank.postForObject("/payouts", Map.of("reference", reference, "amount", cents), String.class);
  }
}
