package dev.idemlint.samples.micronaut.reactive

import com.stripe.StripeClient
import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import dev.idemlint.samples.shop.Order
import io.micronaut.retry.annotation.Retryable
import jakarta.inject.Singleton
import java.util.UUID
import reactor.core.publisher.Mono

/** Each subscription runs the deferred block, which makes a new key. */
@Singleton
open class FaultyCheckout(private val stripe: StripeClient) {
  @Retryable(delay = "100ms")
  open fun pay(order: Order): Mono<Charge> =
      Mono.defer {
        val key = UUID.randomUUID().toString()
        val options = RequestOptions.builder().setIdempotencyKey(key).build()
        Mono.fromCallable { stripe.v1().charges().create(order.toCharge(), options) }
      }
}
