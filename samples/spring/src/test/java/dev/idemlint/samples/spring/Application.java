package dev.idemlint.samples.spring;

import com.stripe.StripeClient;
import dev.idemlint.samples.stub.StripeStub;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.resilience.annotation.EnableResilientMethods;

/** A Spring context with retries switched on, whose Stripe client talks to the stub. */
@Configuration(proxyBeanMethods = false)
@EnableResilientMethods
public class Application {
  public static AnnotationConfigApplicationContext start(StripeStub stripe, Class<?>... beans) {
    var context = new AnnotationConfigApplicationContext();
    context.registerBean(StripeClient.class, stripe::client);
    context.register(Application.class);
    context.register(beans);
    context.refresh();
    return context;
  }

  private Application() {}
}
