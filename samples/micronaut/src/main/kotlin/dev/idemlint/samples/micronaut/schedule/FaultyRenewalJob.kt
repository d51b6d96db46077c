package dev.idemlint.samples.micronaut.schedule

import com.stripe.StripeClient
import com.stripe.net.RequestOptions
import io.micronaut.context.annotation.Requires
import io.micronaut.scheduling.annotation.Scheduled
import jakarta.inject.Singleton
import java.util.UUID

/** Every replica that sees a renewal still unpaid charges it under a key of its own. */
@Singleton
@Requires(property = "renewals.job", value = "FaultyRenewalJob")
class FaultyRenewalJob(private val stripe: StripeClient, private val renewals: Renewals) {
  @Scheduled(fixedDelay = "1h")
  fun renew() {
    for (order in renewals.unpaid()) {
      val key = UUID.randomUUID().toString()
      val options = RequestOptions.builder().setIdempotencyKey(key).build()
      stripe.v1().charges().create(order.toCharge(), options)
      renewals.markPaid(order)
    }
  }
}
