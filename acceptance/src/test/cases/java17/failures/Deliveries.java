package failures;

import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import io.awspring.cloud.sqs.annotation.SqsListener;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.LocalDate;
import lombok.Data;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.jms.support.JmsHeaders;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.messaging.MessageHeaders;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Order;
import shop.Till;

/** What a framework makes anew for each delivery is fresh, and so is a count of lost answers. */
class Deliveries {
  @Entity
  @Data
  static class Instalment {
    @Id private String id;
    private long cents;
    private int round;

    Order order() {
      return new Order(id, cents, id, false);
    }

    void advance() {
      round++;
    }
  }

  interface Plan extends JpaRepository<Instalment, String> {}

  private Plan plan;

  private static String idOf(MessageHeaders headers) {
    return String.valueOf(headers.getId());
  }

  @JmsListener(destination = "orders")
  void springsId(org.springframework.messaging.Message<Order> message) {
    Till.charge(message.getPayload(), idOf(message.getHeaders())); // expect: UnstableKeyInListener
  }

  @JmsListener(destination = "orders")
  void brokersId(org.springframework.messaging.Message<Order> message) {
    Till.charge(message.getPayload(), "jms-" + message.getHeaders().get(JmsHeaders.MESSAGE_ID));
  }

  @RabbitListener(queues = "orders")
  void deliveryTag(Order order, org.springframework.amqp.core.Message message) {
    long tag = message.getMessageProperties().getDeliveryTag(); // expect: UnstableKeyInListener
    Till.charge(order, order.id() + tag);
  }

  @RabbitListener(queues = "orders")
  void messageId(Order order, org.springframework.amqp.core.Message message) {
    Till.charge(order, message.getMessageProperties().getMessageId());
  }

  @SqsListener("orders")
  void receiptHandle(Order order, software.amazon.awssdk.services.sqs.model.Message message) {
    Till.charge(order, message.receiptHandle()); // expect: UnstableKeyInListener
  }

  @KafkaListener(topics = "orders")
  void today(Order order) {
    Till.charge(order, order.id() + LocalDate.now()); // expect: FragileRetry
  }

  @KafkaListener(topics = "orders")
  void dayOfTheMessage(Order order, LocalDate due) {
    Till.charge(order, order.id() + due);
  }

  private void postpone(Instalment instalment) {
    instalment.advance();
    plan.save(instalment);
  }

  @Scheduled(cron = "0 0 6 * * *")
  void countsEveryFailure() {
    for (Instalment due : plan.findAll()) {
      String key = due.getId() + "/" + due.getRound(); // expect: UnstableKeyInSchedule
      try {
        Till.charge(due.order(), key);
      } catch (IllegalStateException e) {
        postpone(due);
      }
    }
  }

  @Scheduled(cron = "0 0 6 * * *")
  void countsDeclines() throws StripeException {
    for (Instalment due : plan.findAll()) {
      String key = due.getId() + "/" + due.getRound();
      try {
        Charge.create(due.order().params(), Till.keyed(key));
      } catch (CardException e) {
        postpone(due);
      }
    }
  }
}
