package language

import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import jakarta.inject.Singleton
import java.util.UUID
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicLong
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

fun interface KeyMaker {
    fun make(order: Order): String
}

interface Sender {
    fun send(order: Order): Charge
}

class RandomSender : Sender {
    override fun send(order: Order) = Till.charge(order, UUID.randomUUID().toString())
}

class LoggingSender(private val inner: RandomSender) : Sender by inner

enum class Strategy {
    RANDOM {
        override fun key(order: Order) = UUID.randomUUID().toString()
    },
    BY_ID {
        override fun key(order: Order): String = order.id
    };

    abstract fun key(order: Order): String
}

class Attempt(val order: Order) {
    val key: String

    init {
        key = UUID.randomUUID().toString()
    }
}

class Spec {
    var key: String? = null
    var trace: String? = null
}

fun pay(order: Order, configure: Spec.() -> Unit): Charge = Till.charge(order, Spec().apply(configure).key)

const val FIXED_KEY = "checkout"
private val fileKey = UUID.randomUUID().toString()

@Singleton
open class Classes(private val sender: LoggingSender) {
    private val counter = AtomicLong()
    private val remembered = ConcurrentHashMap<String, String>()
    private val lazyKey by lazy { UUID.randomUUID().toString() }

    @Retry
    open fun delegation(order: Order) = sender.send(order) // expect: UnstableKeyInRetry

    @Retry
    open fun functionalInterface(order: Order) {
        val maker = KeyMaker { UUID.randomUUID().toString() } // expect: UnstableKeyInRetry
        Till.charge(order, maker.make(order))
    }

    @Retry
    open fun randomConstant(order: Order) =
        Till.charge(order, Strategy.RANDOM.key(order)) // expect: UnstableKeyInRetry

    @Retry
    open fun stableConstant(order: Order) = Till.charge(order, Strategy.BY_ID.key(order))

    private fun keyBy(strategy: Strategy, order: Order): String = when (strategy) {
        Strategy.RANDOM -> UUID.randomUUID().toString()
        Strategy.BY_ID -> order.id
    }

    @Retry
    open fun randomCase(order: Order) =
        Till.charge(order, keyBy(Strategy.RANDOM, order)) // expect: UnstableKeyInRetry

    @Retry
    open fun stableCase(order: Order) = Till.charge(order, keyBy(Strategy.BY_ID, order))

    @Retry
    open fun nullableCase(order: Order, strategy: Strategy?) = when (strategy) {
        Strategy.BY_ID -> Till.charge(order, order.id)
        else -> Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    @Retry
    open fun initBlock(order: Order) =
        Till.charge(order, Attempt(order).key) // expect: UnstableKeyInRetry

    @Retry
    open fun madeByTheCaller(attempt: Attempt) = with(attempt) { Till.charge(order, key) }

    @Retry
    open fun builderBlock(order: Order) = pay(order) {
        key = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
    }

    @Retry
    open fun stableBuilderBlock(order: Order) = pay(order) {
        key = order.id
        trace = UUID.randomUUID().toString()
    }

    @Retry
    open fun localFunction(order: Order) {
        fun key() = "${order.id}-${System.nanoTime()}"
        Till.charge(order, key()) // expect: UnstableKeyInRetry
    }

    @Retry
    open fun counts(order: Order) =
        Till.charge(order, "k${counter.incrementAndGet()}") // expect: UnstableKeyInRetry

    @Retry
    open fun concurrentMap(order: Order) =
        Till.charge(order, remembered.getOrPut(order.id) { UUID.randomUUID().toString() })

    @Retry
    open fun computeIfAbsent(order: Order) =
        Till.charge(order, remembered.computeIfAbsent(order.id) { UUID.randomUUID().toString() })

    @Retry
    open fun blankFallback(order: Order, key: String?) = Till.charge(
        order,
        key?.takeIf { it.isNotBlank() } ?: UUID.randomUUID().toString(), // expect: UnstableKeyInRetry
    )

    @Retry
    open fun overwritten(order: Order) {
        var key = UUID.randomUUID().toString()
        println(key)
        key = requireNotNull(order.id)
        Till.charge(order, key)
    }

    @Retry
    open fun copiesOptions(order: Order, options: RequestOptions): Charge =
        Charge.create(order.params(), options.toBuilder().build()) // expect: MissingIdempotencyKey

    fun constant(order: Order) = Till.charge(order, FIXED_KEY) // expect: SharedIdempotencyKey

    fun topLevelProperty(order: Order) = Till.charge(order, fileKey) // expect: SharedIdempotencyKey

    fun lazyInASingleton(order: Order) = Till.charge(order, lazyKey) // expect: SharedIdempotencyKey
}
