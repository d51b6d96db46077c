package dev.idemlint.samples.micronaut.retry

import com.stripe.StripeClient
import com.stripe.exception.ApiConnectionException
import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import dev.idemlint.samples.shop.Order
import io.micronaut.retry.annotation.Retryable
import jakarta.inject.Singleton
import java.util.UUID

/** The interceptor calls `pay` again, and each call makes a new key. */
@Singleton
open class FaultyCheckout(private val stripe: StripeClient) {
  // Micronaut retries a checked exception only if capturedException covers it.
  @Retryable(delay = "100ms", capturedException = ApiConnectionException::class)
  open fun pay(order: Order): Charge {
    val key = UUID.randomUUID().toString()
    val options = RequestOptions.builder().setIdempotencyKey(key).build()
    return stripe.v1().charges().create(order.toCharge(), options)
  }
}
