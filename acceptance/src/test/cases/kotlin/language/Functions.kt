package language

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

fun <T> untilDone(times: Int = 3, block: () -> T): T {
    repeat(times - 1) {
        try {
            return block()
        } catch (e: IllegalStateException) {
            println(e)
        }
    }
    return block()
}

fun Order.freshKey() = "$id-${UUID.randomUUID()}"

val Order.stableKey
    get() = "order-$id"

class Functions(private val order: Order) {
    fun lambda() = untilDone {
        Till.charge(order, order.freshKey()) // expect: UnstableKeyInRetry
    }

    fun stableLambda() = untilDone { Till.charge(order, order.stableKey) }

    fun reference() = untilDone(block = ::attempt)

    private fun attempt() =
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry

    fun keyFromALambda() {
        val next = { UUID.randomUUID().toString() }
        untilDone { Till.charge(order, next()) } // expect: UnstableKeyInRetry
    }

    fun capturedVariableRemembers() {
        var key: String? = null
        untilDone {
            if (key == null) key = UUID.randomUUID().toString()
            Till.charge(order, key)
        }
    }

    fun capturedVariableCounts() {
        var attempt = 0
        untilDone { Till.charge(order, "${order.id}-${++attempt}") } // expect: UnstableKeyInRetry
    }
}

interface Collector {
    @Retry
    fun collect(order: Order) {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        order.let { Runnable { Till.charge(it, key) } }.run()
    }
}

class PlainCollector : Collector
