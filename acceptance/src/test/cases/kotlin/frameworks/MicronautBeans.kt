package frameworks

import com.stripe.model.Charge
import io.micronaut.http.HttpRequest
import io.micronaut.http.annotation.Body
import io.micronaut.http.annotation.Header
import io.micronaut.http.annotation.Post
import io.micronaut.http.client.HttpClient
import io.micronaut.http.client.annotation.Client
import io.micronaut.retry.annotation.Retryable
import io.micronaut.scheduling.annotation.Scheduled
import jakarta.inject.Singleton
import java.time.YearMonth
import java.util.UUID
import reactor.core.publisher.Mono
import shop.Ledger
import shop.Order
import shop.Till

@Client("psp")
interface Psp {
    @Post("/payments")
    suspend fun pay(@Body body: String, @Header("Idempotency-Key") key: String): String
}

@Singleton
open class MicronautBeans(private val psp: Psp, private val http: HttpClient, private val ledger: Ledger) {
    @Retryable
    open suspend fun declarative(order: Order) =
        psp.pay(order.json(), key = UUID.randomUUID().toString()) // expect: UnstableKeyInRetry

    @Retryable
    open suspend fun declarativeAndStable(order: Order) = psp.pay(order.json(), order.id)

    @Retryable
    open fun headerNamedElsewhere(order: Order): String {
        val request = HttpRequest.POST("/payments", order.json())
            .header(HeaderNames.key, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        return http.toBlocking().retrieve(request)
    }

    @Retryable
    open fun headerMap(order: Order): String {
        val headers = mapOf<CharSequence, CharSequence>(
            "Accept" to "application/json",
            "Idempotency-Key" to UUID.randomUUID().toString(), // expect: UnstableKeyInRetry
        )
        return http.toBlocking().retrieve(HttpRequest.POST("/payments", order.json()).headers(headers))
    }

    @Retryable
    open fun bodyKey(order: Order): String {
        val body = buildMap {
            put("amount", order.cents)
            put("idempotency_key", UUID.randomUUID()) // expect: UnstableKeyInRetry
        }
        return http.toBlocking().retrieve(HttpRequest.POST("/payments", body))
    }

    @Retryable
    open fun deferred(order: Order): Mono<Charge> = Mono.defer {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        Mono.fromCallable { Till.charge(order, key) }
    }

    @Retryable
    open fun assembled(order: Order): Mono<Charge> {
        val key = UUID.randomUUID().toString() // expect: FragileRetry
        return Mono.fromCallable { Till.charge(order, key) }
    }

    @Scheduled(cron = "0 0 1 * *")
    fun job() = ledger.due().forEach {
        Till.charge(it, UUID.randomUUID().toString()) // expect: UnstableKeyInSchedule
    }

    @Scheduled(cron = "0 0 1 * *")
    fun jobKeyedByMonth() = ledger.due().forEach { Till.charge(it, "${it.id}-${YearMonth.now()}") }
}
