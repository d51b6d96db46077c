package frameworks

import io.github.resilience4j.retry.annotation.Retry
import java.util.UUID
import org.springframework.web.client.RestClient
import org.springframework.web.reactive.function.client.WebClient
import org.springframework.web.reactive.function.client.awaitBodilessEntity
import org.springframework.web.reactive.function.client.awaitBody
import shop.Order

/** A client is kept in a property whose type is inferred, and its answer is awaited. */
open class AwaitedClients(builder: WebClient.Builder) {
    private val web = builder.baseUrl("https://api.tosspayments.com").build()
    private val rest = RestClient.builder().baseUrl("https://bank.example").build()

    private fun billing(number: String) =
        web.post().uri("/v1/billing/card").bodyValue(mapOf("orderId" to number)).retrieve()

    @Retry(name = "psp")
    open suspend fun freshAndAwaited(): String {
        val number = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        return billing(number).awaitBody<String>()
    }

    @Retry(name = "psp")
    open suspend fun freshWithNoBody() {
        val number = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        billing(number).awaitBodilessEntity()
    }

    @Retry(name = "psp")
    open suspend fun stableAndAwaited(order: Order): String = billing(order.id()).awaitBody<String>()

    @Retry(name = "psp")
    open fun pathInALambda(order: Order) {
        val request = rest.post().uri { it.path("/payouts").build() }.body(order.fields())
        request.retrieve().toBodilessEntity() // expect: SuspectedDoublePayment
    }

    @Retry(name = "psp")
    open fun anotherPathInALambda(order: Order) {
        val request = rest.post().uri { it.path("/parcels").build() }.body(order.fields())
        request.retrieve().toBodilessEntity()
    }
}
