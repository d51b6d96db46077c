package language

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

class Voucher(val code: String, val campaign: String?)

/** A helper's fallback is not used for an argument whose type has no null. */
class Nullability {
    fun pay(order: Order, key: String?) = Till.charge(order, key ?: UUID.randomUUID().toString())

    @Retry
    fun aParameter(order: Order, key: String) = pay(order, key)

    @Retry
    fun aProperty(order: Order, voucher: Voucher) = pay(order, voucher.code)

    @Retry
    fun aNullableParameter(order: Order, key: String?) = pay(order, key) // expect: UnstableKeyInRetry

    @Retry
    fun aNullableProperty(order: Order, voucher: Voucher) = pay(order, voucher.campaign) // expect: UnstableKeyInRetry
}
