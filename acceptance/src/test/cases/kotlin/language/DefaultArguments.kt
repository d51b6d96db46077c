package language

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

class Terminal {
    fun pay(
        order: Order,
        trace: String = UUID.randomUUID().toString(),
        key: String = UUID.randomUUID().toString(),
    ) {
        println(trace)
        Till.charge(order, key)
    }

    fun payById(order: Order, key: String = "order-${order.id}") = Till.charge(order, key)
}

class Ticket(val order: Order, val key: String = UUID.randomUUID().toString())

interface Payer {
    fun pay(order: Order, key: String = UUID.randomUUID().toString())
}

class TillPayer : Payer {
    override fun pay(order: Order, key: String) {
        Till.charge(order, key)
    }
}

open class DefaultArguments(private val terminal: Terminal, private val payer: Payer) {
    @Retry
    open fun omitsTheKey(order: Order) {
        terminal.pay(order, trace = order.id) // expect: UnstableKeyInRetry
    }

    @Retry
    open fun omitsTheTrace(order: Order) = terminal.pay(order, key = order.id)

    @Retry
    open fun takesAStableDefault(order: Order) = terminal.payById(order)

    @Retry
    open fun hasADefaultOfItsOwn(order: Order, key: String = UUID.randomUUID().toString()) =
        Till.charge(order, key)

    fun callsThatOnce(order: Order) = hasADefaultOfItsOwn(order)

    fun callsThatInALoop(order: Order) {
        for (attempt in 1..3) {
            try {
                hasADefaultOfItsOwn(order) // expect: UnstableKeyInRetryLoop
                return
            } catch (e: IllegalStateException) {
                println(e)
            }
        }
    }

    @Retry
    open fun omitsAConstructorArgument(order: Order) {
        val ticket = Ticket(order) // expect: UnstableKeyInRetry
        Till.charge(order, ticket.key)
    }

    @Retry
    open fun givesTheConstructorArgument(order: Order) =
        Till.charge(order, Ticket(order, order.id).key)

    @Retry
    open fun omitsAnInterfacesArgument(order: Order) {
        payer.pay(order) // expect: UnstableKeyInRetry
    }
}
