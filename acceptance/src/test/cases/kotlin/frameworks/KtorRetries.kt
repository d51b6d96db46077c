package frameworks

import io.ktor.client.HttpClient
import io.ktor.client.plugins.HttpRequestRetry
import io.ktor.client.plugins.HttpTimeout
import io.ktor.client.request.header
import io.ktor.client.request.post
import java.util.UUID

private const val CHARGES = "https://api.stripe.com/v1/charges"

class KtorRetries {
    private val plain = HttpClient { install(HttpTimeout) }
    private val byDefault = HttpClient { install(HttpRequestRetry) }
    private val derived = plain.config { install(HttpRequestRetry) { maxRetries = 2 } }
    private val switchedOff = HttpClient { install(HttpRequestRetry) { noRetry() } }
    private val withOthers = HttpClient {
        install(HttpRequestRetry) { retryOnServerErrors(maxRetries = 3) }
        install(HttpTimeout) { requestTimeoutMillis = 500 }
    }

    suspend fun once() = plain.post(CHARGES)

    suspend fun threeTimes() = byDefault.post(CHARGES) // expect: MissingIdempotencyKey

    suspend fun throughACopy() = derived.post(CHARGES) // expect: MissingIdempotencyKey

    suspend fun never() = switchedOff.post(CHARGES)

    suspend fun beforeAnotherPlugin() = withOthers.post(CHARGES) // expect: MissingIdempotencyKey

    suspend fun keyIsCopied() = withOthers.post(CHARGES) { header("Idempotency-Key", UUID.randomUUID()) }
}
