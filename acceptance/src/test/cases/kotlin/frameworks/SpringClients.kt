package frameworks

import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import io.github.resilience4j.retry.annotation.Retry
import java.time.Duration
import java.util.UUID
import java.util.concurrent.CompletableFuture
import org.springframework.data.repository.CrudRepository
import org.springframework.http.HttpEntity
import org.springframework.http.HttpHeaders
import org.springframework.http.HttpMethod
import org.springframework.retry.RetryCallback
import org.springframework.retry.support.RetryTemplate
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.web.client.RestClient
import org.springframework.web.client.RestTemplate
import org.springframework.web.reactive.function.client.WebClient
import org.springframework.web.reactive.function.client.bodyToMono
import reactor.core.publisher.Mono
import shop.Order
import shop.Till

class Due(val id: Long, val order: Order, var idempotencyKey: String? = null)

interface Dues : CrudRepository<Due, Long> {
    fun findByOrder(order: Order): Due?
}

open class SpringClients(
    private val web: WebClient,
    private val rest: RestTemplate,
    private val client: RestClient,
    private val template: RetryTemplate,
    private val dues: Dues,
) {
    @Retry(name = "psp")
    open fun headersConsumer(order: Order) = client.post().uri("/payments")
        .headers { it.set("Idempotency-Key", UUID.randomUUID().toString()) } // expect: UnstableKeyInRetry
        .body(order.json())
        .retrieve()
        .toBodilessEntity()

    @Retry(name = "psp")
    open fun indexedInAConsumer(order: Order) = client.post().uri("/payments")
        .headers { headers -> headers["Idempotency-Key"] = "${UUID.randomUUID()}" } // expect: UnstableKeyInRetry
        .body(order.json())
        .retrieve()
        .toBodilessEntity()

    @Retry(name = "psp")
    open fun exchange(order: Order) {
        val headers = HttpHeaders().also { it.add("Idempotency-Key", order.id) }
        rest.exchange("/payments", HttpMethod.POST, HttpEntity(order.json(), headers), String::class.java)
    }

    fun assembledOnce(order: Order): Mono<String> = web.post().uri("/payments")
        .header("Idempotency-Key", UUID.randomUUID().toString())
        .bodyValue(order.json())
        .retrieve()
        .bodyToMono<String>()
        .map { it.trim() }
        .retryWhen(reactor.util.retry.Retry.backoff(3, Duration.ofSeconds(1)))

    fun deferred(order: Order): Mono<String> = Mono.defer {
        web.post().uri("/payments")
            .header("Idempotency-Key", UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
            .bodyValue(order.json())
            .retrieve()
            .bodyToMono<String>()
    }.doOnError { println(it) }.onErrorMap { IllegalStateException(it) }.retry(3)

    fun samConstructor(order: Order): Charge = template.execute(
        RetryCallback<Charge, RuntimeException> {
            Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        },
    )

    fun objectExpression(order: Order): Charge = template.execute(
        object : RetryCallback<Charge, RuntimeException> {
            override fun doWithRetry(context: org.springframework.retry.RetryContext) =
                Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        },
    )

    @Scheduled(fixedDelay = 60_000)
    fun job() {
        dues.findAll().map { Till.charge(it.order, "${it.id}-${System.currentTimeMillis()}") } // expect: UnstableKeyInSchedule
    }

    @Scheduled(fixedDelay = 60_000)
    fun jobByIds() = dues.findAll().filter { it.id > 0 }.forEach { Till.charge(it.order, "due-${it.id}") }

    @Retry(name = "psp")
    open fun storedFirst(order: Order): Charge {
        val due = dues.findByOrder(order) ?: dues.save(Due(0, order, UUID.randomUUID().toString()))
        return Till.charge(order, checkNotNull(due.idempotencyKey))
    }

    @Retry(name = "psp")
    open fun optional(id: Long) = dues.findById(id).map { Till.charge(it.order, "due-${it.id}") }

    @Retry(name = "psp")
    open fun onlyStores(id: Long) {
        dues.findById(id).ifPresent {
            it.idempotencyKey = UUID.randomUUID().toString()
            dues.save(it)
        }
    }

    @Retry(name = "psp")
    open fun syntheticProperty(order: Order): Charge {
        val options = RequestOptions.builder().apply {
            idempotencyKey = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        }
        return Charge.create(order.params(), options.build())
    }

    fun race(order: Order): Any = CompletableFuture.anyOf(
        CompletableFuture.supplyAsync { Till.charge(order, "${UUID.randomUUID()}") }, // expect: UnstableKeyInFork
        CompletableFuture.supplyAsync { Till.charge(order, "${UUID.randomUUID()}") },
    ).join()
}
