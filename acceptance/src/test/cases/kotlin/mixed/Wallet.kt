package mixed

import java.util.UUID
import shop.Order
import shop.Till

class Wallet {
    fun pay(order: Order) = Till.charge(order, UUID.randomUUID().toString())

    @JvmOverloads
    fun payWith(order: Order, key: String = UUID.randomUUID().toString()) = Till.charge(order, key)

    companion object {
        @JvmStatic
        fun newKey() = UUID.randomUUID().toString()
    }
}
