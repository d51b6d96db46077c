package language

import com.stripe.exception.ApiConnectionException
import com.stripe.exception.CardException
import com.stripe.exception.RateLimitException
import com.stripe.model.Charge
import java.time.Instant
import java.util.UUID
import shop.Ledger
import shop.Order
import shop.Till

sealed interface Outcome {
    data class Paid(val id: String) : Outcome

    data object Failed : Outcome
}

class Loops(private val ledger: Ledger) {
    fun downTo(order: Order, times: Int) {
        for (left in times downTo 1) {
            try {
                Till.charge(order, "${order.id}-$left") // expect: UnstableKeyInRetryLoop
                break
            } catch (e: IllegalStateException) {
                println(e)
            }
        }
    }

    fun rangeForEach(order: Order) {
        (1..3).forEach { attempt ->
            try {
                Till.charge(order, "${order.id}-$attempt") // expect: UnstableKeyInRetryLoop
                return
            } catch (e: IllegalStateException) {
                println(e)
            }
        }
    }

    fun firstSuccess(order: Order) = (1..3).firstNotNullOfOrNull {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
        runCatching { Till.charge(order, key) }.getOrNull()
    }

    fun overPauses(order: Order): Charge? {
        for (pause in listOf(100L, 500L, 2_000L)) {
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            runCatching { Till.charge(order, key) }.fold({ return it }, { Thread.sleep(pause) })
        }
        return null
    }

    fun doWhile(order: Order) {
        var charge: Charge?
        do {
            val key = "${Instant.now()}" // expect: UnstableKeyInRetryLoop
            charge = try { Till.charge(order, key) } catch (e: IllegalStateException) { null }
        } while (charge == null)
    }

    fun flag(order: Order) {
        var paid = false
        while (!paid) {
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            paid = runCatching { Till.charge(order, key) }.isSuccess
        }
    }

    private fun attempt(order: Order, key: String): Outcome =
        try { Outcome.Paid(Till.charge(order, key).id) } catch (e: IllegalStateException) { Outcome.Failed }

    fun sealedResult(order: Order): String {
        while (true) {
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            when (val outcome = attempt(order, key)) {
                is Outcome.Paid -> return outcome.id
                Outcome.Failed -> continue
            }
        }
    }

    tailrec fun tailCall(order: Order, left: Int = 3): Charge? {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
        val charge = runCatching { Till.charge(order, key) }.getOrNull()
        return if (charge != null || left == 0) charge else tailCall(order, left - 1)
    }

    fun lazySequence(order: Order) = generateSequence {
        val key = UUID.randomUUID().toString() // known miss
        runCatching { Till.charge(order, key) }
    }.take(3).firstOrNull { it.isSuccess }

    fun goesRoundOnlyIfRateLimited(order: Order): Charge {
        while (true) {
            runCatching { Charge.create(order.params(), Till.keyed(UUID.randomUUID().toString())) } // expect: FragileRetry
                .onSuccess { return it }
                .onFailure { if (it !is RateLimitException) throw it }
        }
    }

    fun numbersItsRequests(order: Order): Charge? {
        repeat(3) { attempt ->
            val params = order.fields() + ("description" to "attempt $attempt")
            val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetryLoop
            val result = runCatching { Charge.create(params, Till.keyed(key)) }
            result.onFailure { try { ledger.note("failed") } finally { println(it) } }
            if (result.isSuccess) return result.getOrThrow()
        }
        return null
    }

    fun sortsItsExceptions(order: Order): Charge {
        while (true) {
            try {
                return Charge.create(order.params(), Till.keyed(UUID.randomUUID().toString())) // expect: FragileRetry
            } catch (e: Exception) {
                when (e) {
                    is RateLimitException, is CardException -> continue
                    else -> throw e
                }
            }
        }
    }

    fun noKey(order: Order): Charge? {
        repeat(3) {
            try {
                return Charge.create(order.params()) // expect: MissingIdempotencyKey
            } catch (e: ApiConnectionException) {
                println(e)
            }
        }
        return null
    }

    fun retriesEachItem(orders: List<Order>) = orders.forEach { order ->
        val key = "order-${order.id}"
        for (attempt in 1..3) {
            if (runCatching { Till.charge(order, key) }.isSuccess) break
        }
    }

    fun byIndex(orders: List<Order>) {
        for (i in orders.indices) Till.charge(orders[i], orders[i].id)
    }

    fun grouped(orders: List<Order>) = orders.groupBy { it.customer }.forEach { (customer, own) ->
        own.forEach { Till.charge(it, "$customer-${it.id}") }
    }

    fun sharedInAGroup(orders: Map<String, List<Order>>) {
        for ((customer, own) in orders) {
            own.forEach { Till.charge(it, customer) } // expect: SharedIdempotencyKey
        }
    }

    fun associated(orders: List<Order>) = orders.associateWith { it.id }.map { (order, key) ->
        Till.charge(order, key)
    }

    fun keysMadeUpFront(orders: List<Order>) {
        val keyed = orders.map { it to "order-${it.id}" }
        for ((order, key) in keyed) Till.charge(order, key)
    }

    fun pages() {
        var page = 0
        while (true) {
            val orders = ledger.page(page++).ifEmpty { return }
            orders.forEachIndexed { _, order ->
                Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInBatch
            }
        }
    }
}
