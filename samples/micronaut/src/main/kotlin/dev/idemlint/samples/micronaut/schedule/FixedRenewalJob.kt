package dev.idemlint.samples.micronaut.schedule

import com.stripe.StripeClient
import com.stripe.net.RequestOptions
import io.micronaut.context.annotation.Requires
import io.micronaut.scheduling.annotation.Scheduled
import jakarta.inject.Singleton

/** Every replica derives the same key. The Helidon job adds a lock and a claim row to this. */
@Singleton
@Requires(property = "renewals.job", value = "FixedRenewalJob")
class FixedRenewalJob(private val stripe: StripeClient, private val renewals: Renewals) {
  @Scheduled(fixedDelay = "1h")
  fun renew() {
    for (order in renewals.unpaid()) {
      val key = "renew-${order.id}"
      val options = RequestOptions.builder().setIdempotencyKey(key).build()
      stripe.v1().charges().create(order.toCharge(), options)
      renewals.markPaid(order)
    }
  }
}
