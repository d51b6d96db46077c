package frameworks

import com.fasterxml.jackson.annotation.JsonProperty
import com.stripe.model.PaymentIntent
import com.stripe.net.RequestOptions
import com.stripe.param.PaymentIntentCreateParams
import io.micronaut.http.HttpRequest
import io.micronaut.http.client.HttpClient
import io.micronaut.retry.annotation.Retryable
import java.util.UUID
import shop.Order

class MutableBody {
    var cents = 0L
    var idempotencyKey: String? = null
}

data class RenamedBody(val cents: Long, @get:JsonProperty("idempotency_key") val idempotencyKey: String)

private fun options(key: String? = null, configure: RequestOptions.RequestOptionsBuilder.() -> Unit = {}) =
    RequestOptions.builder().apply {
        key?.let(::setIdempotencyKey)
        configure()
    }.build()

open class Bodies(private val http: HttpClient) {
    private fun post(body: Any) = http.toBlocking().retrieve(HttpRequest.POST("/payments", body))

    @Retryable
    open fun filledMap(order: Order) = post(
        mutableMapOf<String, Any>("cents" to order.cents).apply {
            this["idempotency_key"] = UUID.randomUUID() // expect: UnstableKeyInRetry
        },
    )

    @Retryable
    open fun filledObject(order: Order) = post(
        MutableBody().also {
            it.cents = order.cents
            it.idempotencyKey = "${UUID.randomUUID()}" // expect: UnstableKeyInRetry
        },
    )

    @Retryable
    open fun copied(body: RenamedBody) =
        post(body.copy(idempotencyKey = "${UUID.randomUUID()}")) // expect: UnstableKeyInRetry

    @Retryable
    open fun copiedAndStable(body: RenamedBody) = post(body.copy(cents = System.nanoTime()))

    @Retryable
    open fun json(order: Order): String {
        val key = UUID.randomUUID() // expect: UnstableKeyInRetry
        return post("""{"cents": ${order.cents}, "idempotency_key": "$key"}""".trimIndent())
    }

    @Retryable
    open fun optionalKeyLeftOut(params: PaymentIntentCreateParams): PaymentIntent =
        PaymentIntent.create(params, options()) // expect: MissingIdempotencyKey

    @Retryable
    open fun optionalKeyGiven(params: PaymentIntentCreateParams, key: String): PaymentIntent =
        PaymentIntent.create(params, options(key) { setReadTimeout(1_000) })

    @Retryable
    open fun keySetInTheBlock(params: PaymentIntentCreateParams): PaymentIntent = PaymentIntent.create(
        params,
        options { setIdempotencyKey(UUID.randomUUID().toString()) }, // expect: UnstableKeyInRetry
    )
}
