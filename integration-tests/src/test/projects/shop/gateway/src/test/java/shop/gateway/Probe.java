package shop.gateway;

import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

/** Faulty, but in a test source set. */
class Probe {
  @Retry
  void pay(long cents) {
    new StripeGateway().charge(cents, UUID.randomUUID().toString());
  }
}
