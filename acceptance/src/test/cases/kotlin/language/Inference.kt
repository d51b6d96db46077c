package inference

import com.stripe.StripeClient
import com.stripe.model.Charge
import com.stripe.net.RequestOptions as Options
import com.stripe.param.ChargeCreateParams
import java.util.UUID.randomUUID as newId
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

typealias KeyOf = (Order) -> String

typealias Payments = Gateway

@JvmInline
value class Key(val value: String)

data class Boxed(val id: Long, val key: Key = Key("pay-$id"))

data class Drawn(val id: Long, val key: Key = Key("pay-${newId()}"))

class Gateway(secret: String) {
    val stripe = StripeClient(secret)
    val charges get() = stripe.v1().charges()

    fun send(params: ChargeCreateParams, key: String) =
        charges.create(params, Options.builder().setIdempotencyKey(key).build())
}

object Registry {
    val gateway by lazy { Gateway("sk") }
}

class ChargeOrder {
    operator fun invoke(order: Order, key: String = newId().toString()) = Till.charge(order, key)
}

class Token private constructor(val text: String) {
    operator fun plus(suffix: Any) = Token(text + suffix)

    companion object {
        operator fun invoke() = Token(newId().toString())

        fun of(order: Order) = Token(order.id)
    }
}

sealed class Source {
    class Stored(val key: String) : Source()

    object Drawn : Source() {
        fun draw() = newId().toString()
    }
}

abstract class Base<T>(protected val prefix: String) {
    protected abstract fun identify(item: T): String

    open fun keyOf(item: T) = prefix + identify(item)
}

class ById : Base<Order>("id-") {
    override fun identify(item: Order): String = item.id
}

class Salted : Base<Order>("salt-") {
    override fun identify(item: Order): String = item.id

    override fun keyOf(item: Order) = super.keyOf(item) + System.nanoTime()
}

class Envelope(val order: Order, val key: String) {
    constructor(order: Order) : this(order, newId().toString())

    inner class Sender {
        fun send() = Till.charge(order, key)
    }
}

class Holder {
    var key: String = ""
        get() = field.ifEmpty { newId().toString().also { field = it } }
}

infix fun Order.keyedBy(key: String) = Till.charge(this, key)

inline fun <reified T> tagOf() = T::class.java.simpleName

open class Inference(private val payments: Payments, private val chargeOrder: ChargeOrder) {
    private val randomKey: KeyOf = { "${it.id}-${newId()}" }
    private val stableKey: KeyOf = Order::id

    private val builder by lazy { Options.builder() }

    @Retry
    open fun lazyBuilder(params: ChargeCreateParams, id: String) =
        Charge.create(params, builder.setIdempotencyKey(id).build())

    fun chunks(orders: List<Order>) = orders.chunked(10) { chunk ->
        chunk.mapTo(mutableListOf()) { it keyedBy "${newId()}" } // expect: UnstableKeyInBatch
    }

    fun zipped(orders: List<Order>, keys: List<String>) = orders.zip(keys).forEach { (order, key) -> order keyedBy key }

    @Retry
    open fun valueClassByDefault(params: ChargeCreateParams, id: Long) = payments.send(params, Boxed(id).key.value)

    @Retry
    open fun drawnValueClass(params: ChargeCreateParams, id: Long) =
        payments.send(params, Drawn(id).key.value) // expect: UnstableKeyInRetry

    @Retry
    open fun throughInferredProperties(params: ChargeCreateParams): Charge =
        Registry.gateway.charges.create(params) // expect: MissingIdempotencyKey

    @Retry
    open fun useCase(order: Order) = chargeOrder(order) // expect: UnstableKeyInRetry

    @Retry
    open fun useCaseWithAKey(order: Order) = chargeOrder(order, key = order.id)

    @Retry
    open fun companionInvoke(order: Order) = order keyedBy Token().text // expect: UnstableKeyInRetry

    @Retry
    open fun operators(order: Order) =
        order keyedBy (Token.of(order) + System.nanoTime()).text // expect: UnstableKeyInRetry

    @Retry
    open fun stableOperators(order: Order) = order keyedBy (Token.of(order) + "-1").text

    @Retry
    open fun functionProperty(order: Order) = order keyedBy randomKey(order) // expect: UnstableKeyInRetry

    @Retry
    open fun referenceProperty(order: Order) = order keyedBy stableKey(order)

    @Retry
    open fun smartCast(order: Order, source: Source) = order keyedBy when (source) {
        is Source.Stored -> source.key
        is Source.Drawn -> source.draw() // expect: UnstableKeyInRetry
    }

    @Retry
    open fun inherited(order: Order) = order keyedBy ById().keyOf(order)

    @Retry
    open fun overridden(order: Order) = order keyedBy Salted().keyOf(order) // expect: UnstableKeyInRetry

    @Retry
    open fun secondaryConstructor(order: Order) = Envelope(order).Sender().send() // expect: UnstableKeyInRetry

    @Retry
    open fun primaryConstructor(order: Order) = Envelope(order, order.id).Sender().send()

    @Retry
    open fun backingField(order: Order, holder: Holder) = order keyedBy holder.key

    @Retry
    open fun reified(order: Order) = order keyedBy "${tagOf<Order>()}-${order.id}"

    @Retry
    open fun anonymousObject(order: Order): Charge {
        val salt = newId() // expect: UnstableKeyInRetry
        val maker = object {
            val prefix = "pay"

            fun key() = "$prefix-$salt"
        }
        return order keyedBy maker.key()
    }

    fun localLazy(order: Order) {
        val key by lazy { newId().toString() }
        for (attempt in 1..3) {
            try {
                order keyedBy key
                return
            } catch (e: IllegalStateException) {
                continue
            }
        }
    }

    fun localRecursion(order: Order): Charge {
        fun attempt(left: Int): Charge = try {
            order keyedBy newId().toString() // expect: UnstableKeyInRetry
        } catch (e: IllegalStateException) {
            if (left == 0) throw e else attempt(left - 1)
        }
        return attempt(3)
    }

    fun localRecursionWithOneKey(order: Order): Charge {
        val key = newId().toString()
        fun attempt(left: Int): Charge = try {
            order keyedBy key
        } catch (e: IllegalStateException) {
            if (left == 0) throw e else attempt(left - 1)
        }
        return attempt(3)
    }

    fun labelled(orders: List<Order>) {
        next@ for (order in orders) {
            val key = "order-${order.id}"
            repeat(3) {
                runCatching { order keyedBy key }.onSuccess { continue@next }
            }
        }
    }

    fun leavesOnlyTheLambda(order: Order) {
        run attempts@{
            repeat(3) {
                try {
                    order keyedBy newId().toString() // expect: UnstableKeyInRetryLoop
                    return@attempts
                } catch (e: IllegalStateException) {
                    return@repeat
                }
            }
        }
    }

    private fun tryToPay(order: Order, key: String): Result<Charge> = runCatching { order keyedBy key }

    fun resultOfAHelper(order: Order) {
        repeat(3) {
            tryToPay(order, newId().toString()).onSuccess { return } // expect: UnstableKeyInRetryLoop
        }
    }

    fun resultOfAHelperWithOneKey(order: Order) {
        val key = newId().toString()
        repeat(3) { if (tryToPay(order, key).isSuccess) return }
    }

    fun resultInAVariable(order: Order): Charge {
        var result: Result<Charge>
        var attempts = 0
        do {
            result = runCatching { order keyedBy "${order.id}-$attempts" } // expect: UnstableKeyInRetryLoop
        } while (result.isFailure && ++attempts < 3)
        return result.getOrThrow()
    }

    @Retry
    open fun varargs(order: Order) = order keyedBy join(order.id, *arrayOf("a", "b"))

    @Retry
    open fun freshVarargs(order: Order) = order keyedBy join(order.id, "${newId()}") // expect: UnstableKeyInRetry

    private fun join(vararg parts: String) = parts.joinToString(separator = "-") { it.lowercase() }

    @Retry
    open fun guards(order: Order, given: Any?) = order keyedBy when (given) {
        is String if given.isNotBlank() -> given
        else -> order.id
    }

    @Retry
    open fun safeCalls(order: Order, envelope: Envelope?) =
        envelope?.key?.let { order keyedBy it } ?: run { order keyedBy order.id }

    @Retry
    open fun appended(order: Order): Charge {
        var key = order.id
        key += "-" + System.currentTimeMillis() // expect: UnstableKeyInRetry
        return order keyedBy key
    }

    @Retry
    open fun collected(order: Order): Charge {
        val parts = mutableListOf(order.id)
        parts += newId().toString() // expect: UnstableKeyInRetry
        return order keyedBy parts.joinToString()
    }
}
