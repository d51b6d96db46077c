package triggers;

import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.springframework.amqp.rabbit.annotation.RabbitHandler;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A message that is acknowledged before its payment does not come again. */
class Acknowledgements {
  private Ledger ledger;

  @RabbitListener(queues = "orders", ackMode = "NONE")
  void asItIsHandedOut(Order order) {
    Till.withoutKey(order);
  }

  @RabbitListener(queues = "orders", ackMode = "AUTO")
  void onReturning(Order order) {
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders", ackMode = "NONE")
  static class ForTheWholeClass {
    @RabbitHandler
    void handle(Order order) {
      Till.withoutKey(order);
    }
  }

  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void first(Order order, Channel channel, long tag) throws IOException {
    channel.basicAck(tag, false);
    Till.charge(order, Ids.next());
  }

  private static void accept(Channel channel, long tag) throws IOException {
    channel.basicAck(tag, false);
  }

  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void firstInAHelper(Order order, Channel channel, long tag) throws IOException {
    accept(channel, tag);
    Till.withoutKey(order);
  }

  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void last(Order order, Channel channel, long tag) throws IOException {
    Till.withoutKey(order); // expect: MissingIdempotencyKey
    channel.basicAck(tag, false);
  }

  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void firstOnOnePath(Order order, Channel channel, long tag) throws IOException {
    if (order.rush()) {
      channel.basicAck(tag, false);
    }
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void eachAfterItsPayment(List<Order> orders, Channel channel, long tag) throws IOException {
    for (Order order : orders) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
      channel.basicAck(tag, false);
    }
  }

  @Retryable
  @RabbitListener(queues = "orders", ackMode = "MANUAL")
  void firstUnderARetry(Order order, Channel channel, long tag) throws IOException {
    channel.basicAck(tag, false);
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void firstAndHandlesItsFailure(Order order, Acknowledgment receipt) {
    receipt.acknowledge();
    try {
      Till.withoutKey(order);
    } catch (IllegalStateException e) {
      ledger.note(order.id());
    }
  }

  /** The container's error handler seeks back to the record, acknowledged or not. */
  @KafkaListener(topics = "orders")
  void firstAndLetsItsFailureOut(Order order, Acknowledgment receipt) {
    receipt.acknowledge();
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  void commitsEachPollFirst(KafkaConsumer<String, Order> consumer) {
    while (true) {
      ConsumerRecords<String, Order> records = consumer.poll(Duration.ofSeconds(1));
      consumer.commitSync();
      for (ConsumerRecord<String, Order> record : records) {
        Till.withoutKey(record.value());
      }
    }
  }

  void commitsTheEarlierPoll(KafkaConsumer<String, Order> consumer) {
    while (true) {
      consumer.commitSync();
      for (ConsumerRecord<String, Order> record : consumer.poll(Duration.ofSeconds(1))) {
        Till.withoutKey(record.value()); // expect: MissingIdempotencyKey
      }
    }
  }
}
