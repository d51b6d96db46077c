package coroutines

import java.util.UUID
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.asFlow
import kotlinx.coroutines.flow.catch
import kotlinx.coroutines.flow.collect
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.flow.onEach
import kotlinx.coroutines.flow.retry
import kotlinx.coroutines.flow.retryWhen
import kotlinx.coroutines.flow.single
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.reactor.awaitSingle
import kotlinx.coroutines.reactor.mono
import reactor.core.publisher.Mono
import shop.Order
import shop.Till

class Flows {
    suspend fun retried(order: Order) = flow {
        emit(Till.charge(order, UUID.randomUUID().toString())) // expect: UnstableKeyInRetry
    }.flowOn(Dispatchers.IO).retry().catch { println(it) }.first()

    suspend fun keyOutside(order: Order) {
        val key = UUID.randomUUID().toString()
        flow { emit(Till.charge(order, key)) }.retry(3).collect { println(it) }
    }

    suspend fun mapped(order: Order) = flowOf(order)
        .map { Till.charge(it, UUID.randomUUID().toString()) } // expect: UnstableKeyInRetry
        .retryWhen { _, attempt -> attempt < 3 }
        .single()

    suspend fun mappedAfterTheRetry(order: Order) = flowOf(order)
        .retry(3)
        .map { Till.charge(it, UUID.randomUUID().toString()) }
        .single()

    suspend fun eachItem(orders: List<Order>) = orders.asFlow()
        .onEach { Till.charge(it, UUID.randomUUID().toString()) } // expect: UnstableKeyInBatch
        .collect()

    suspend fun eachItemByItsId(orders: List<Order>) =
        orders.asFlow().map { Till.charge(it, it.id) }.retry(3).toList()

    fun coroutineAsMono(order: Order) = mono {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }.retry(3)

    suspend fun awaitsAMono(order: Order) = backingOff {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        Mono.fromCallable { Till.charge(order, key) }.awaitSingle()
    }
}
