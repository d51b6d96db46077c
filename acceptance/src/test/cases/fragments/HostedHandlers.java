import com.acme.Templates;
import com.amazonaws.services.sqs.AmazonSQS;
import com.amazonaws.services.sqs.model.Message;
import com.google.cloud.spring.pubsub.core.PubSubTemplate;
import com.microsoft.azure.functions.annotation.ServiceBusQueueTrigger;
import com.microsoft.azure.functions.annotation.TimerTrigger;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import kong.unirest.UnirestInstance;
import org.springframework.batch.core.configuration.annotation.StepBuilderFactory;
import org.springframework.cloud.aws.messaging.listener.annotation.SqsListener;

/** Triggers and a client of libraries, or of releases, whose jars the tests do not have. */
class HostedHandlers {
  UnirestInstance unirest;
  Payer payer;

  static class Payer implements Consumer<String> {
    HostedHandlers handlers;

    @Override
    public void accept(String order) {
      handlers.pay(order, fresh()); // expect: UnstableKeyInListener
    }
  }

  void queued(@ServiceBusQueueTrigger(name = "order", queueName = "due") String order) {
    pay(order, fresh()); // expect: UnstableKeyInListener
  }

  void queuedWithKey(@ServiceBusQueueTrigger(name = "order", queueName = "due") String order) {
    pay(order, order);
  }

  void timed(@TimerTrigger(name = "timer", schedule = "0 0 * * * *") String timer) {
    pay(timer, fresh()); // expect: UnstableKeyInSchedule
  }

  @SqsListener("due")
  void handsEachToABean(List<String> orders) {
    orders.forEach(payer);
  }

  void poll(AmazonSQS sqs) {
    for (Message message : sqs.receiveMessage("due").getMessages()) {
      pay(message.getBody(), fresh()); // expect: UnstableKeyInListener
    }
  }

  void subscribe(PubSubTemplate template, String order) {
    template.subscribe("due", message -> pay(order, fresh())); // expect: UnstableKeyInListener
  }

  void subscribeWithKey(PubSubTemplate template, String order) {
    template.subscribe("due", message -> pay(order, order));
  }

  void step(StepBuilderFactory steps, String order) {
    steps.get("pay").tasklet((part, chunk) -> pay(order, fresh())); // expect: UnstableKeyInSchedule
  }

  void stepWithKey(StepBuilderFactory steps, String order) {
    steps.get("pay").tasklet((part, chunk) -> pay(order, order));
  }

  void payByTemplate(String order, long cents) {
    Object body = Templates.fill("{\"idempotency_key\":\"KEY\",\"amount\":0}", order, cents);
    unirest.post("https://connect.squareup.com/v2/payments").body(body).asString();
  }

  void pay(String order, String key) {
    unirest
        .post("https://api.stripe.com/v1/charges")
        .header("Idempotency-Key", key)
        .body("customer=" + order)
        .asString();
  }

  static String fresh() {
    return UUID.randomUUID().toString();
  }
}
