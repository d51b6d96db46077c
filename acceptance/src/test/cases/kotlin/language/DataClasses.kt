package language

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

data class Command(val key: String, val trace: String, val order: Order)

@JvmInline
value class PaymentKey(val text: String) {
    companion object {
        fun random() = PaymentKey(UUID.randomUUID().toString())
    }
}

open class DataClasses {
    @Retry
    open fun copiesTheKey(command: Command) {
        val next = command.copy(key = UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        Till.charge(next.order, next.key)
    }

    @Retry
    open fun copiesTheTrace(command: Command) {
        val (key, _, order) = command.copy(trace = UUID.randomUUID().toString())
        Till.charge(order, key)
    }

    @Retry
    open fun printsAllProperties(order: Order) {
        val command = Command(order.id, "${System.nanoTime()}", order) // expect: UnstableKeyInRetry
        Till.charge(order, command.toString())
    }

    @Retry
    open fun takesTheFreshHalf(order: Order) {
        val (key, _) = UUID.randomUUID().toString() to order.id // expect: UnstableKeyInRetry
        Till.charge(order, key)
    }

    @Retry
    open fun takesTheStableHalf(order: Order) {
        val (_, key) = Pair(UUID.randomUUID().toString(), order.id)
        Till.charge(order, key)
    }

    @Retry
    open fun wrapsAFreshKey(order: Order) {
        send(order, PaymentKey.random()) // expect: UnstableKeyInRetry
    }

    @Retry
    open fun wrapsAStableKey(order: Order) = send(order, PaymentKey(order.id))

    internal fun send(order: Order, key: PaymentKey) = Till.charge(order, key.text)
}
