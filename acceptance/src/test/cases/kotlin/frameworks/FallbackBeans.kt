package frameworks

import io.micronaut.retry.annotation.Fallback
import io.micronaut.retry.annotation.Recoverable
import java.util.UUID
import shop.Order
import shop.Till

@Recoverable
interface Recovered {
    fun pay(order: Order)

    fun payAlike(order: Order)
}

interface NeverRecovered {
    fun collect(order: Order)
}

open class FirstChoice : Recovered, NeverRecovered {
    override fun pay(order: Order) {
        Till.charge(order, order.id)
    }

    override fun payAlike(order: Order) {
        Till.charge(order, order.id)
    }

    override fun collect(order: Order) {
        Till.charge(order, order.id)
    }
}

@Fallback
open class SecondChoice : Recovered, NeverRecovered {
    override fun pay(order: Order) {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    override fun payAlike(order: Order) {
        Till.charge(order, order.id)
    }

    override fun collect(order: Order) {
        Till.charge(order, UUID.randomUUID().toString())
    }
}
