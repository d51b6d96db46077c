package coroutines

import java.util.UUID
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.selects.select
import shop.Ledger
import shop.Order
import shop.Till

class Builders(private val scope: CoroutineScope, private val ledger: Ledger) {
    fun launchesOnce(order: Order) = scope.launch { Till.charge(order, UUID.randomUUID().toString()) }

    suspend fun fansOut(orders: List<Order>) = coroutineScope {
        orders.map { order ->
            async { Till.charge(order, UUID.randomUUID().toString()) } // expect: UnstableKeyInBatch
        }.awaitAll()
    }

    suspend fun fansOutByIds(orders: List<Order>) = coroutineScope {
        orders.map { async { Till.charge(it, it.id) } }.awaitAll()
    }

    suspend fun hedges(order: Order) = coroutineScope {
        val first = async { Till.charge(order, UUID.randomUUID().toString()) } // expect: UnstableKeyInFork
        val second = async { Till.charge(order, UUID.randomUUID().toString()) }
        select {
            first.onAwait { it }
            second.onAwait { it }
        }
    }

    suspend fun doesTwoThings(order: Order) = coroutineScope {
        val charge = async { Till.charge(order, UUID.randomUUID().toString()) }
        launch { ledger.note(order.id) }
        charge.await()
    }

    suspend fun awaitsItsKey(order: Order) = coroutineScope {
        backingOff {
            val key = async { UUID.randomUUID().toString() } // expect: UnstableKeyInRetry
            Till.charge(order, key.await())
        }
    }
}
