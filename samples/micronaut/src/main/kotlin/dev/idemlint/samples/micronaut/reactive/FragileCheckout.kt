package dev.idemlint.samples.micronaut.reactive

import com.stripe.StripeClient
import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import dev.idemlint.samples.shop.Order
import io.micronaut.retry.annotation.Retryable
import jakarta.inject.Singleton
import java.util.UUID
import reactor.core.publisher.Mono

/**
 * Safe only because Micronaut subscribes again without calling `pay` again. With its body in
 * `Mono.defer`, this is [FaultyCheckout].
 */
@Singleton
open class FragileCheckout(private val stripe: StripeClient) {
  @Retryable(delay = "100ms")
  open fun pay(order: Order): Mono<Charge> {
    val key = UUID.randomUUID().toString()
    val options = RequestOptions.builder().setIdempotencyKey(key).build()
    return Mono.fromCallable { stripe.v1().charges().create(order.toCharge(), options) }
  }
}
