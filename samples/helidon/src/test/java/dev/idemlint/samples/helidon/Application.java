package dev.idemlint.samples.helidon;

import com.stripe.StripeClient;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.se.SeContainer;
import jakarta.enterprise.inject.se.SeContainerInitializer;
import jakarta.enterprise.inject.spi.AfterBeanDiscovery;
import jakarta.enterprise.inject.spi.Extension;

/**
 * Starts Helidon MP with the given beans. The module has no {@code beans.xml}, so that no other
 * sample's job or start-up observer runs beside them.
 */
public final class Application implements Extension {
  private final StripeClient stripe;

  private Application(StripeClient stripe) {
    this.stripe = stripe;
  }

  public static SeContainer start(StripeClient stripe, Class<?>... beans) {
    return SeContainerInitializer.newInstance()
        .addExtensions(new Application(stripe))
        .addBeanClasses(beans)
        .initialize();
  }

  void addStripeClient(@Observes AfterBeanDiscovery discovery) {
    discovery.addBean().types(StripeClient.class).createWith(context -> stripe);
  }
}
