package dev.idemlint.samples.spring.listener;

import com.google.gson.Gson;
import dev.idemlint.samples.shop.Order;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jms.annotation.EnableJms;
import org.springframework.jms.config.DefaultJmsListenerContainerFactory;
import org.springframework.jms.core.JmsTemplate;
import org.springframework.jms.support.converter.MessageConverter;

/** ActiveMQ inside this JVM, with transacted listeners and orders sent as JSON. */
@Configuration(proxyBeanMethods = false)
@EnableJms
class Broker {
  private final ConnectionFactory connections =
      new ActiveMQConnectionFactory("vm://orders?broker.persistent=false&broker.useJmx=false");

  @Bean
  DefaultJmsListenerContainerFactory jmsListenerContainerFactory() {
    var factory = new DefaultJmsListenerContainerFactory();
    factory.setConnectionFactory(connections);
    factory.setMessageConverter(new OrderAsJson());
    factory.setSessionTransacted(true);
    return factory;
  }

  @Bean
  JmsTemplate jmsTemplate() {
    var template = new JmsTemplate(connections);
    template.setMessageConverter(new OrderAsJson());
    return template;
  }

  private static final class OrderAsJson implements MessageConverter {
    @Override
    public Message toMessage(Object order, Session session) throws JMSException {
      return session.createTextMessage(new Gson().toJson(order));
    }

    @Override
    public Order fromMessage(Message message) throws JMSException {
      return new Gson().fromJson(((TextMessage) message).getText(), Order.class);
    }
  }
}
