package frameworks

import io.ktor.client.HttpClient
import io.ktor.client.plugins.defaultRequest
import io.ktor.client.request.header
import io.ktor.client.request.post
import io.ktor.client.request.setBody
import org.springframework.retry.annotation.Retryable

/** A relative path goes to the host that the client's default request names. */
class KtorBaseUrls {
    private val client = HttpClient { defaultRequest { url("https://api.stripe.com/") } }

    @Retryable
    suspend fun withoutKey(cents: Long) {
        client.post("v1/charges") { setBody("amount=$cents") } // expect: MissingIdempotencyKey
    }

    @Retryable
    suspend fun withKey(order: String, cents: Long) {
        client.post("v1/charges") {
            header("Idempotency-Key", order)
            setBody("amount=$cents")
        }
    }
}
