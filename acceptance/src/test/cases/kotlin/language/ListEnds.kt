package language

import java.util.UUID
import java.util.concurrent.ExecutorService
import shop.Order
import shop.Till

class ListEnds(private val pool: ExecutorService) {
    fun twoOrders(orders: List<Order>) {
        pool.execute { Till.charge(orders.first(), UUID.randomUUID().toString()) }
        pool.execute { Till.charge(orders.last(), UUID.randomUUID().toString()) }
    }

    fun oneOrder(orders: List<Order>) {
        pool.execute { Till.charge(orders.first(), UUID.randomUUID().toString()) } // expect: UnstableKeyInFork
        pool.execute { Till.charge(orders.first(), UUID.randomUUID().toString()) }
    }
}
