package language

import com.stripe.exception.CardException
import com.stripe.exception.StripeException
import com.stripe.model.Charge
import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

/** Kotlin's ways to tell a decline from a failure that may have paid. */
class Declines {
    class Again : RuntimeException()

    private fun pay(order: Order, key: String) = Charge.create(order.params(), Till.keyed(key))

    fun byCode(order: Order) {
        repeat(3) {
            try {
                pay(order, UUID.randomUUID().toString())
                return
            } catch (e: StripeException) {
                if (e.code != "card_declined") throw e
            }
        }
    }

    fun byAnotherCode(order: Order) {
        repeat(3) {
            try {
                pay(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetryLoop
                return
            } catch (e: StripeException) {
                if (e.code != "lock_timeout") throw e
            }
        }
    }

    fun byStatuses(order: Order) {
        repeat(3) {
            try {
                pay(order, UUID.randomUUID().toString())
                return
            } catch (e: StripeException) {
                if (e.statusCode !in setOf(401, 402)) throw e
            }
        }
    }

    fun byWiderStatuses(order: Order) {
        repeat(3) {
            try {
                pay(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetryLoop
                return
            } catch (e: StripeException) {
                if (e.statusCode !in setOf(402, 500)) throw e
            }
        }
    }

    @Retry(retryOn = [Again::class])
    fun translated(order: Order) {
        try {
            pay(order, UUID.randomUUID().toString())
        } catch (e: StripeException) {
            throw when (e) {
                is CardException -> Again()
                else -> IllegalStateException(e)
            }
        }
    }

    @Retry(retryOn = [Again::class])
    fun translatedTheOtherWay(order: Order) {
        try {
            pay(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        } catch (e: StripeException) {
            throw when (e) {
                is CardException -> IllegalStateException(e)
                else -> Again()
            }
        }
    }
}
