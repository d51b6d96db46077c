package frameworks

import com.stripe.exception.RateLimitException
import com.stripe.model.Charge
import jakarta.persistence.Entity
import jakarta.persistence.GeneratedValue
import jakarta.persistence.Id
import jakarta.persistence.Version
import java.util.UUID
import org.springframework.beans.factory.annotation.Autowired
import org.springframework.context.ApplicationEventPublisher
import org.springframework.context.event.EventListener
import org.springframework.data.repository.CrudRepository
import org.springframework.data.repository.findByIdOrNull
import org.springframework.kafka.annotation.KafkaListener
import org.springframework.orm.ObjectOptimisticLockingFailureException
import org.springframework.retry.annotation.Backoff
import org.springframework.retry.annotation.Recover
import org.springframework.retry.annotation.Retryable
import org.springframework.stereotype.Service
import shop.Order
import shop.Till

@Entity
class Invoice(
    @Id @GeneratedValue var id: Long? = null,
    var key: String? = null,
    var paid: Boolean = false,
    @Version var version: Long = 0,
)

interface Invoices : CrudRepository<Invoice, Long>

data class Placed(val order: Order, val eventId: UUID = UUID.randomUUID())

@Retryable(maxAttempts = 5)
annotation class PaymentRetry

@Service
open class SpringBeans(private val events: ApplicationEventPublisher) {
    @Autowired
    private lateinit var invoices: Invoices

    @PaymentRetry
    open fun metaAnnotation(order: Order) {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    @Retryable(maxAttempts = 1)
    open fun switchedOff(order: Order) {
        Till.charge(order, UUID.randomUUID().toString())
    }

    @Retryable(retryFor = [RateLimitException::class], backoff = Backoff(delay = 100))
    open fun onlyIfRateLimited(order: Order) {
        Charge.create(order.params(), Till.keyed(UUID.randomUUID().toString())) // expect: FragileRetry
    }

    @Retryable
    open fun recovered(order: Order): Charge = Till.charge(order, order.id)

    @Recover
    open fun recover(e: RuntimeException, order: Order): Charge =
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry

    @Retryable
    open fun generatedId(order: Order) {
        val invoice = invoices.save(Invoice()) // expect: UnstableKeyInRetry
        Till.charge(order, "invoice-${invoice.id}")
    }

    @Retryable(retryFor = [ObjectOptimisticLockingFailureException::class])
    open fun versionedWrite(order: Order, id: Long) {
        val invoice = invoices.findByIdOrNull(id) ?: return
        Till.charge(order, order.id) // expect: ChargeBeforeVersionedWrite
        invoices.save(invoice.apply { paid = true })
    }

    @KafkaListener(topics = ["orders"])
    fun storesItsKey(order: Order, id: Long) {
        val invoice = invoices.findByIdOrNull(id) ?: error("no invoice")
        val key = invoice.key ?: UUID.randomUUID().toString().also {
            invoice.key = it
            invoices.save(invoice)
        }
        Till.charge(order, key)
    }

    @KafkaListener(topics = ["orders"])
    fun forgetsToSave(order: Order, id: Long) {
        val invoice = invoices.findByIdOrNull(id)!!
        val key = invoice.key ?: UUID.randomUUID().toString() // expect: UnstableKeyInListener
        Till.charge(order, key)
    }

    @KafkaListener(topics = ["placed"])
    fun keyFromTheMessage(event: Placed) {
        Till.charge(event.order, event.eventId.toString())
    }

    @Retryable
    open fun publishes(order: Order) {
        events.publishEvent(Placed(order)) // expect: UnstableKeyInRetry
    }

    @EventListener
    fun on(event: Placed) {
        Till.charge(event.order, "${event.eventId}")
    }
}
