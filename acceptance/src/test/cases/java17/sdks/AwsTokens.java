package sdks;

import java.util.List;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;

/** A token that is no payment key counts only under a true retry. */
class AwsTokens {
  private SqsClient sqs;
  private Ledger ledger;

  private void enqueue(Order order, String token) {
    sqs.sendMessage(
        SendMessageRequest.builder()
            .messageBody(order.json())
            .messageDeduplicationId(token)
            .build());
  }

  @Retry
  void retried(Order order) {
    enqueue(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) {
    enqueue(order, order.id());
  }

  @Scheduled(fixedRate = 1000)
  void job() {
    ledger.due().forEach(order -> enqueue(order, Ids.next()));
  }

  void batch(List<Order> orders) {
    for (Order order : orders) {
      enqueue(order, Ids.next());
    }
  }
}
