package dev.idemlint.samples.micronaut;

import dev.idemlint.samples.stub.StripeStub;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.ApplicationContextBuilder;

/** A Micronaut context whose Stripe client talks to the stub. */
public final class Application {
  private Application() {}

  public static ApplicationContextBuilder using(StripeStub stripe) {
    return ApplicationContext.builder().deduceEnvironment(false).singletons(stripe.client());
  }
}
