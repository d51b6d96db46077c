package frameworks

import com.stripe.model.Charge
import io.github.resilience4j.kotlin.retry.executeFunction
import io.github.resilience4j.kotlin.retry.executeSuspendFunction
import io.github.resilience4j.retry.Retry
import io.ktor.client.HttpClient
import io.ktor.client.request.get
import io.ktor.client.request.header
import io.ktor.client.request.headers
import io.ktor.client.request.post
import java.util.UUID
import org.springframework.data.repository.CrudRepository
import org.springframework.data.repository.findByIdOrNull
import org.springframework.retry.support.RetryTemplate
import shop.Order
import shop.Till

class StoredKey(val orderId: String, val key: String)

interface StoredKeys : CrudRepository<StoredKey, String>

class Libraries(
    private val retry: Retry,
    private val template: RetryTemplate,
    private val ktor: HttpClient,
    private val keys: StoredKeys,
) {
    suspend fun resilience4j(order: Order) = retry.executeSuspendFunction {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    fun resilience4jAndStable(order: Order) = retry.executeFunction { Till.charge(order, order.id) }

    fun spring(order: Order) = template.execute<Charge, Exception> {
        Till.charge(order, "${order.id}-${it.retryCount}") // expect: UnstableKeyInRetry
    }

    fun repositoryRemembers(order: Order) = retry.executeFunction {
        val stored = keys.findByIdOrNull(order.id)
            ?: keys.save(StoredKey(order.id, UUID.randomUUID().toString()))
        Till.charge(order, stored.key)
    }

    suspend fun ktorPost() = retry.executeSuspendFunction {
        ktor.post("https://psp.example/payments") {
            header("Idempotency-Key", UUID.randomUUID()) // expect: UnstableKeyInRetry
        }
    }

    suspend fun ktorHeadersBlock() = retry.executeSuspendFunction {
        ktor.post("https://psp.example/payments") {
            headers { append("Idempotency-Key", "${UUID.randomUUID()}") } // expect: UnstableKeyInRetry
        }
    }

    suspend fun ktorAndStable(order: Order) = retry.executeSuspendFunction {
        ktor.post("https://psp.example/payments") {
            header("Idempotency-Key", order.id)
            header("X-Trace-Id", UUID.randomUUID())
        }
    }

    suspend fun ktorGet() = retry.executeSuspendFunction {
        ktor.get("https://psp.example/payments") { header("Idempotency-Key", UUID.randomUUID()) }
    }
}
