package triggers;

import org.apache.camel.Consume;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.Record;
import org.springframework.integration.annotation.ServiceActivator;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.messaging.handler.annotation.Header;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A step of a flow is repeated if a broker or a timer feeds the flow. */
class MessageFlows {
  static class FreshProcessor implements Processor<String, Order, Void, Void> {
    @Override
    public void process(Record<String, Order> record) {
      Till.charge(record.value(), Ids.next()); // expect: UnstableKeyInListener
    }
  }

  static class StableProcessor implements Processor<String, Order, Void, Void> {
    @Override
    public void process(Record<String, Order> record) {
      Till.charge(record.value(), record.key());
    }
  }

  void topology(StreamsBuilder builder) {
    builder.<String, Order>stream("orders")
        .filter((id, order) -> order.rush())
        .foreach((id, order) -> Till.charge(order, Ids.next())); // expect: UnstableKeyInListener
  }

  void givenAStream(KStream<String, Order> orders) {
    orders.mapValues(order -> Till.charge(order, Ids.next())); // expect: UnstableKeyInListener
  }

  void keyedByTheRecord(KStream<String, Order> orders) {
    orders.foreach((id, order) -> Till.charge(order, id));
  }

  @Consume("jms:queue:orders")
  void fromAQueue(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @Consume("direct:orders")
  void fromACall(Order order) {
    Till.charge(order, Ids.next());
  }

  static class Step implements org.apache.camel.Processor {
    @Override
    public void process(Exchange exchange) {
      Order order = exchange.getIn().getBody(Order.class);
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  static class Routes extends RouteBuilder {
    private Order order;

    @Override
    public void configure() {
      from("kafka:orders")
          .routeId("orders")
          .process(it -> Till.charge(order, Ids.next())) // expect: UnstableKeyInListener
          .to("direct:done");
      from("jms:queue:orders").process(new Step());
      from("timer:renewals?period=60000")
          .process(it -> Till.charge(order, Ids.next())); // expect: UnstableKeyInSchedule
      from("kafka:keyed").process(it -> Till.charge(order, order.id()));
      from("direct:once").to("kafka:audit").process(it -> Till.charge(order, Ids.next()));
    }
  }

  @ServiceActivator(inputChannel = "fromKafka")
  void acknowledges(Order order, @Header("kafka_acknowledgment") Acknowledgment receipt) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    receipt.acknowledge();
  }

  @ServiceActivator(inputChannel = "fromAGateway")
  void mayBeAPlainCall(Order order) {
    Till.charge(order, Ids.next());
  }
}
