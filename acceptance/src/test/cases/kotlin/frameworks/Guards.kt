package frameworks

import com.stripe.exception.CardException
import com.stripe.exception.StripeException
import com.stripe.model.Charge
import java.util.UUID
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.retryWhen
import org.slf4j.LoggerFactory
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.kafka.annotation.KafkaListener
import org.springframework.web.bind.annotation.PostMapping
import org.springframework.web.bind.annotation.RequestHeader
import shop.Order
import shop.Till

sealed interface Attempted {
    data class Paid(val id: String) : Attempted
    data object Declined : Attempted
    data object Lost : Attempted
}

class Guards(private val jdbc: JdbcTemplate) {
    private val log = LoggerFactory.getLogger(javaClass)

    private fun take(order: Order) =
        jdbc.update("update due set stage = 'TAKEN' where id = ? and stage = 'OPEN'", order.id()) == 1

    @KafkaListener(topics = ["dues"])
    fun claimedByTakeIf(order: Order) {
        order.takeIf { take(it) }?.let { Till.withoutKey(it) }
    }

    @KafkaListener(topics = ["dues"])
    fun claimedByAFilter(orders: List<Order>) {
        orders.filter { take(it) }.forEach { Till.withoutKey(it) }
    }

    @KafkaListener(topics = ["dues"])
    fun claimedByMapNotNull(orders: List<Order>) {
        orders.mapNotNull { if (take(it)) it else null }.forEach { Till.withoutKey(it) }
    }

    private fun attempt(order: Order, key: String): Attempted = try {
        Attempted.Paid(Charge.create(order.params(), Till.keyed(key)).id)
    } catch (e: CardException) {
        Attempted.Declined
    } catch (e: StripeException) {
        Attempted.Lost
    }

    fun againOnlyIfDeclined(order: Order) {
        for (n in 1..3) {
            if (attempt(order, UUID.randomUUID().toString()) !is Attempted.Declined) return
        }
    }

    fun againIfLost(order: Order) {
        if (attempt(order, order.id()) is Attempted.Lost) {
            attempt(order, order.id() + "-2") // expect: ResendAfterUnknownOutcome
        }
    }

    suspend fun flowOfDeclines(order: Order) = flow { emit(Charge.create(order.params())) }
        .retryWhen { cause, attempt -> cause is CardException && attempt < 3 }
        .first()

    @PostMapping("/orders")
    fun onlyLogged(@RequestHeader("Idempotency-Key") key: String, order: Order) { // expect: IgnoredIdempotencyKey
        log.info("got $key")
        Till.withoutKey(order)
    }
}
