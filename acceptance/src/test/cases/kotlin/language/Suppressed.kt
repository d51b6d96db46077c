package language

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import org.eclipse.microprofile.faulttolerance.Timeout
import shop.Order
import shop.Till

open class Suppressed {
    @Suppress("UnstableKeyInRetry")
    @Retry
    open fun byRule(order: Order) =
        Till.charge(order, UUID.randomUUID().toString())

    @Retry
    open fun afterASuppressedFunction(order: Order) =
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry

    @Retry
    open fun onAStatement(order: Order) {
        @Suppress("unused", "idemlint")
        val key = UUID.randomUUID().toString()
        val other = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        Till.charge(order, key)
        Till.charge(order, other)
    }

    @Suppress("UnstableKeyInBatch")
    @Retry
    open fun byAnotherRule(order: Order) =
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry

    @Retry // expect: RetryOnTimeout
    @Timeout(500)
    open fun timesOut(
        order: Order,
    ) {
        Till.charge(order, order.id)
    }

    @Retry
    @Timeout(500)
    @Suppress("RetryOnTimeout")
    open fun timesOutKnowingly(order: Order) = Till.charge(order, order.id)
}
