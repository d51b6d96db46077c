package language

import com.stripe.exception.CardException
import com.stripe.model.Charge
import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

open class InlineFunctions {
    fun keyInsideOwnRetry(order: Order) = retrying(3) {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetryLoop
    }

    fun keyBeforeOwnRetry(order: Order): Charge {
        val key = UUID.randomUUID().toString()
        return retrying(3) { Till.charge(order, key) }
    }

    @Retry
    open fun inlinedKey(order: Order) {
        val key = inlineKey() // expect: UnstableKeyInRetry
        Till.charge(order, key)
    }

    @Retry
    open fun scopeFunctions(order: Order) {
        UUID.randomUUID() // expect: UnstableKeyInRetry
            .let { "pay-$it" }
            .also { println(it) }
            .run { Till.charge(order, this) }
    }

    fun catchesAndRepeats(order: Order) {
        repeat(3) {
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            runCatching { Till.charge(order, key) }.onSuccess { return }
        }
    }

    fun testsTheResult(order: Order): Charge {
        while (true) {
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            val result = runCatching { Till.charge(order, key) }
            if (result.isSuccess) return result.getOrThrow()
        }
    }

    fun takesTheResultOrNull(order: Order): Charge? {
        for (attempt in 0 until 3) {
            val key = "${order.id}-$attempt" // expect: UnstableKeyInRetryLoop
            return runCatching { Till.charge(order, key) }.getOrNull() ?: continue
        }
        return null
    }

    fun goesRoundOnlyIfDeclined(order: Order) {
        repeat(3) {
            try {
                Charge.create(order.params(), Till.keyed(UUID.randomUUID().toString()))
                return
            } catch (e: CardException) {
                println(e.code)
            }
        }
    }

    fun catchesForEachItem(orders: List<Order>) = orders.map { order ->
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInBatch
        runCatching { Till.charge(order, key) }.onFailure { println(it) }
    }

    fun keysEachItemByItsId(orders: List<Order>) =
        orders.filter { it.rush }.forEach { Till.charge(it, "rush-${it.id}") }

    fun keysEachElementByItsId(orders: Array<Order>) {
        for (order in orders) Till.charge(order, order.id)
    }

    fun sharesOneKey(orders: List<Order>) {
        val key = UUID.randomUUID().toString()
        orders.forEach { Till.charge(it, key) } // expect: SharedIdempotencyKey
    }
}
