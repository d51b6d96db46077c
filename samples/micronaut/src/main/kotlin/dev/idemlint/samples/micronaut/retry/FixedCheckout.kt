package dev.idemlint.samples.micronaut.retry

import com.stripe.StripeClient
import com.stripe.exception.ApiConnectionException
import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import dev.idemlint.samples.shop.Order
import io.micronaut.retry.annotation.Retryable
import jakarta.inject.Singleton

/** The caller makes the key once, and the interceptor passes it to every attempt. */
@Singleton
open class FixedCheckout(private val stripe: StripeClient) {
  @Retryable(delay = "100ms", capturedException = ApiConnectionException::class)
  open fun pay(order: Order, key: String): Charge {
    val options = RequestOptions.builder().setIdempotencyKey(key).build()
    return stripe.v1().charges().create(order.toCharge(), options)
  }
}
