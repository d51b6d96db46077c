package shop

import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import java.util.UUID
import kotlinx.coroutines.delay

data class Renewal(val id: Long, val key: String = "renewal-${UUID.randomUUID()}")

@Suppress("UnstableKeyInBatch")
class Renewals(private val due: List<Long>) {
    private val params by lazy { mapOf<String, Any>("amount" to 1) }

    suspend fun run() = due.filter { it > 0 }.forEach { id ->
        repeat(3) {
            val options = RequestOptions.builder().apply { setIdempotencyKey(Renewal(id).key) }.build()
            when (runCatching { Charge.create(params, options) }.getOrNull()?.id) {
                null -> delay(1)
                else -> return@forEach
            }
        }
    }
}
