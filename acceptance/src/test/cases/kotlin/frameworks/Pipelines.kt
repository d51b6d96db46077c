package frameworks

import com.stripe.model.Charge
import io.micronaut.context.event.StartupEvent
import io.micronaut.retry.annotation.Retryable
import io.micronaut.runtime.event.annotation.EventListener
import io.micronaut.scheduling.annotation.Scheduled
import java.time.Duration
import java.time.LocalDate
import java.time.format.DateTimeFormatter
import java.util.UUID
import java.util.concurrent.Callable
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import kotlin.concurrent.fixedRateTimer
import kotlinx.coroutines.runBlocking
import reactor.core.publisher.Flux
import reactor.core.publisher.Mono
import reactor.util.retry.Retry
import shop.Ledger
import shop.Order
import shop.Till

open class Pipelines(private val ledger: Ledger) {
    fun flatMap(order: Order) = Mono.just(order)
        .map { it to UUID.randomUUID().toString() } // expect: UnstableKeyInRetry
        .flatMap { (paid, key) -> Mono.fromCallable { Till.charge(paid, key) } }
        .retryWhen(Retry.backoff(3, Duration.ofSeconds(1)))

    fun retriesBelowTheKey(order: Order) = Mono.fromSupplier { UUID.randomUUID().toString() }
        .flatMap { key -> Mono.fromCallable { Till.charge(order, key) }.retry(3) }

    fun reference(order: Order) = Mono.fromCallable(UUID::randomUUID) // expect: UnstableKeyInRetry
        .map(UUID::toString)
        .map { Till.charge(order, it) }
        .retry(2)

    fun eachItem(orders: List<Order>) = Flux.fromIterable(orders)
        .map { Till.charge(it, UUID.randomUUID().toString()) } // expect: UnstableKeyInBatch

    @Retryable(attempts = "2")
    open suspend fun returnsAResult(order: Order): Result<Charge> = runCatching {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    @Scheduled(fixedDelay = "1h")
    fun blockingJob() = runBlocking {
        for (order in ledger.due()) {
            Charge.create(order.params()) // expect: MissingIdempotencyKey
        }
    }

    @Scheduled(fixedDelay = "1d")
    fun dailyJob() {
        val day = LocalDate.now().format(DateTimeFormatter.BASIC_ISO_DATE)
        ledger.due().filterNot { ledger.isSettled(it.id) }.forEach { Till.charge(it, "$day:${it.id}") }
    }

    @EventListener
    fun onStart(event: StartupEvent) =
        ledger.due().forEach(::chargeAtRandom) // expect: UnstableKeyInSchedule

    private fun chargeAtRandom(order: Order) {
        Till.charge(order, UUID.randomUUID().toString())
    }

    fun executor(order: Order) = Executors.newScheduledThreadPool(1).scheduleAtFixedRate(
        { Till.charge(order, UUID.randomUUID().toString()) }, // expect: UnstableKeyInSchedule
        0, 1, TimeUnit.DAYS,
    )

    fun timer(order: Order) = fixedRateTimer(period = 86_400_000) {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInSchedule
    }

    fun race(order: Order) = Executors.newCachedThreadPool().invokeAny(
        List(2) { Callable { Till.charge(order, UUID.randomUUID().toString()) } }, // expect: UnstableKeyInFork
    )
}
