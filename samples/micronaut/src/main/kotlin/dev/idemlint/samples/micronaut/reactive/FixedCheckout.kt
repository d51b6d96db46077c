package dev.idemlint.samples.micronaut.reactive

import com.stripe.StripeClient
import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import dev.idemlint.samples.shop.Order
import io.micronaut.retry.annotation.Retryable
import jakarta.inject.Singleton
import reactor.core.publisher.Mono

/** The key is an argument, so it does not matter which part of the method runs again. */
@Singleton
open class FixedCheckout(private val stripe: StripeClient) {
  @Retryable(delay = "100ms")
  open fun pay(order: Order, key: String): Mono<Charge> =
      Mono.defer {
        val options = RequestOptions.builder().setIdempotencyKey(key).build()
        Mono.fromCallable { stripe.v1().charges().create(order.toCharge(), options) }
      }
}
