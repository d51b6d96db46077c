package triggers;

import io.awspring.cloud.sqs.annotation.SqsListener;
import io.micronaut.configuration.kafka.annotation.Topic;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInterface;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import lombok.SneakyThrows;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.kafka.annotation.KafkaHandler;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.handler.annotation.Header;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A message can be delivered again, and an activity run again. */
class Listeners {
  @KafkaListener(topics = "orders")
  void kafka(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @KafkaListener(topics = "orders")
  void keyedByOffset(ConsumerRecord<String, Order> record) {
    Till.charge(record.value(), record.topic() + record.partition() + record.offset());
  }

  @KafkaListener(topics = "orders")
  static class WholeClass {
    @KafkaHandler
    void handle(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }

    void noHandler(Order order) {
      Till.charge(order, Ids.next());
    }
  }

  @RabbitListener(queues = "orders")
  void rabbit(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @JmsListener(destination = "orders")
  void springJms(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @SqsListener("orders")
  void sqs(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @Incoming("orders")
  void reactiveMessaging(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @io.micronaut.configuration.kafka.annotation.KafkaListener
  static class Micronaut {
    @Topic("orders")
    void receive(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  static class Jms implements MessageListener {
    @Override
    @SneakyThrows
    public void onMessage(Message message) {
      Till.charge(message.getBody(Order.class), Ids.next()); // expect: UnstableKeyInListener
    }
  }

  @ActivityInterface
  interface Activities {
    void fresh(Order order);

    void numbered(Order order);

    void named(Order order);
  }

  static class PaymentActivities implements Activities {
    @Override
    public void fresh(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }

    @Override
    public void numbered(Order order) {
      var info = Activity.getExecutionContext().getInfo();
      Till.charge(order, order.id() + info.getAttempt()); // expect: UnstableKeyInListener
    }

    @Override
    public void named(Order order) {
      var info = Activity.getExecutionContext().getInfo();
      Till.charge(order, info.getWorkflowId() + info.getActivityId());
    }
  }

  @KafkaListener(topics = "orders")
  void deliveryInTheKey(Order order, @Header(KafkaHeaders.DELIVERY_ATTEMPT) int attempt) {
    Till.charge(order, order.id() + attempt); // expect: UnstableKeyInListener
  }

  @KafkaListener(topics = "orders")
  void topicInTheKey(Order order, @Header(KafkaHeaders.RECEIVED_TOPIC) String topic) {
    Till.charge(order, order.id() + topic);
  }
}
