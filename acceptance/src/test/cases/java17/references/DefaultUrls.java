package references;

import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** A setting that no file gives keeps the URL which the code has as its default. */
@Component
class DefaultUrls {
  @Component
  @ConfigurationProperties("first")
  static class Settable {
    private String base = "https://api.stripe.com";

    String getBase() {
      return base;
    }

    void setBase(String base) {
      this.base = base;
    }
  }

  @ConfigurationProperties("second")
  record Bound(@DefaultValue("https://api.stripe.com") String base) {}

  @Autowired Settable settable;
  @Autowired Bound bound;
  @Autowired Environment environment;
  @Autowired RestTemplate rest;

  @ConfigProperty(name = "third.base", defaultValue = "https://api.stripe.com")
  String injected;

  @Retryable
  void property(Order order) {
    String url = settable.getBase() + "/v1/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void propertyThatPaysNothing(Order order) {
    String url = settable.getBase() + "/v1/tokens";
    rest.postForObject(url, order.fields(), String.class);
  }

  @Retryable
  void component(Order order) {
    String url = bound.base() + "/v1/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void componentThatPaysNothing(Order order) {
    String url = bound.base() + "/v1/tokens";
    rest.postForObject(url, order.fields(), String.class);
  }

  @Retryable
  void annotated(Order order) {
    String url = injected + "/v1/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void annotatedThatPaysNothing(Order order) {
    String url = injected + "/v1/tokens";
    rest.postForObject(url, order.fields(), String.class);
  }

  @Retryable
  void lookUp(Order order) {
    String url = environment.getProperty("base", "https://api.stripe.com") + "/v1/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void lookUpThatPaysNothing(Order order) {
    String url = environment.getProperty("base", "https://api.stripe.com") + "/v1/tokens";
    rest.postForObject(url, order.fields(), String.class);
  }

  @Retryable
  void variable(Order order) {
    String url = System.getenv().getOrDefault("BASE", "https://api.stripe.com") + "/v1/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void variableThatPaysNothing(Order order) {
    String url = System.getenv().getOrDefault("BASE", "https://api.stripe.com") + "/v1/tokens";
    rest.postForObject(url, order.fields(), String.class);
  }
}
