package triggers;

import io.quarkus.scheduler.Scheduler;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.ApplicationListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.MessageListener;
import org.springframework.stereotype.Component;
import shop.Ids;
import shop.Order;
import shop.Till;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.ReceiveMessageRequest;

/** Handlers that a loop polls for, a container is given, or an event leads to. */
class RegisteredHandlers {
  static class Due extends ApplicationEvent {
    final transient Order order;
    final String key;

    Due(Order order, String key) {
      super(order);
      this.order = order;
      this.key = key;
    }
  }

  @Component
  static class OnDue implements ApplicationListener<Due> {
    @Override
    public void onApplicationEvent(Due due) {
      Till.charge(due.order, due.key);
    }
  }

  ApplicationEventPublisher events;
  SqsClient sqs;

  void pollFresh(ReceiveMessageRequest request) {
    for (Message message : sqs.receiveMessage(request).messages()) {
      Till.charge(orderOf(message.body()), Ids.next()); // expect: UnstableKeyInListener
    }
  }

  void pollStable(ReceiveMessageRequest request) {
    for (Message message : sqs.receiveMessage(request).messages()) {
      Till.charge(orderOf(message.body()), message.messageId());
    }
  }

  void registerFresh(ContainerProperties container) {
    MessageListener<String, Order> listener =
        it -> Till.charge(it.value(), Ids.next()); // expect: UnstableKeyInListener
    container.setMessageListener(listener);
  }

  void registerStable(ContainerProperties container) {
    MessageListener<String, Order> listener = it -> Till.charge(it.value(), it.key());
    container.setMessageListener(listener);
  }

  void scheduleFresh(Scheduler scheduler, Order order) {
    scheduler
        .newJob("renew")
        .setInterval("1h")
        .setTask(run -> Till.charge(order, Ids.next())) // expect: UnstableKeyInSchedule
        .schedule();
  }

  void scheduleStable(Scheduler scheduler, Order order) {
    scheduler.newJob("renew").setTask(run -> Till.charge(order, order.id())).schedule();
  }

  @KafkaListener(topics = "due")
  void freshEvent(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInListener
    events.publishEvent(new Due(order, key));
  }

  @KafkaListener(topics = "due")
  void stableEvent(Order order, String key) {
    events.publishEvent(new Due(order, key));
  }

  private static Order orderOf(String text) {
    return new Order(text, text.length(), text, false);
  }
}
