@file:JvmName("Journals")

package mixed

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

fun Order.drawKey() = "$id-${UUID.randomUUID()}"

data class Entry(val order: Order, val key: String, val trace: String = UUID.randomUUID().toString())

object Desk {
    val sender = JavaSender()

    fun pay(entry: Entry) = Till.charge(entry.order, entry.key)
}

class DrawingSource : JavaSender.Source {
    override fun next(order: Order) = order.drawKey()
}

open class Journal {
    @Retry
    open fun javaGetter(order: Order) = Till.charge(order, Desk.sender.nextKey) // expect: UnstableKeyInRetry

    @Retry
    open fun javaStatic(order: Order) = Till.charge(order, JavaSender.keyOf(order))

    fun javaRetries(order: Order) =
        JavaSender.twice { Till.charge(order, order.drawKey()) } // expect: UnstableKeyInRetry

    fun javaRetriesOneKey(order: Order) = order.drawKey().let { key -> JavaSender.twice { Till.charge(order, key) } }
}
