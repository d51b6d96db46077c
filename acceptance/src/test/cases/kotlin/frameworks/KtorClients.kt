package frameworks

import io.ktor.client.*
import io.ktor.client.call.*
import io.ktor.client.request.*
import io.ktor.http.*
import java.util.*
import kotlinx.coroutines.*
import shop.Order

private const val KEY_HEADER = "Idempotency-Key"

private fun HttpRequestBuilder.idempotent(key: String = UUID.randomUUID().toString()) = header(KEY_HEADER, key)

private suspend fun <T> persistently(block: suspend () -> T): T {
    var last: Exception? = null
    repeat(3) {
        try {
            return block()
        } catch (e: CancellationException) {
            throw e
        } catch (e: Exception) {
            last = e
            delay(100L * (it + 1))
        }
    }
    throw last ?: IllegalStateException()
}

class KtorClients(private val client: HttpClient, private val base: String) {
    suspend fun extension(order: Order): String = persistently {
        client.post("$base/payments") {
            contentType(ContentType.Application.Json)
            idempotent() // expect: UnstableKeyInRetry
            setBody(order.json())
        }.body()
    }

    suspend fun extensionWithAKey(order: Order): String = persistently {
        client.post("$base/payments") { idempotent(order.id) }.body()
    }

    suspend fun headersProperty(order: Order) = persistently {
        client.post {
            url("$base/payments")
            headers.append(KEY_HEADER, "${order.id}-${System.nanoTime()}") // expect: UnstableKeyInRetry
        }
    }

    suspend fun indexed() = persistently {
        client.request("$base/payments") {
            method = HttpMethod.Post
            headers[KEY_HEADER] = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        }
    }

    suspend fun prepared() = persistently {
        client.preparePost("$base/payments") {
            header(KEY_HEADER, UUID.randomUUID()) // expect: UnstableKeyInRetry
        }.execute()
    }

    suspend fun builtOnce(order: Order) {
        val request = HttpRequestBuilder().apply {
            url("$base/payments")
            idempotent()
            setBody(order.json())
        }
        persistently { client.post(request) }
    }

    suspend fun noKey(order: Order) = persistently {
        client.post("https://api.stripe.com/v1/charges") { setBody(order.json()) } // expect: MissingIdempotencyKey
    }

    suspend fun onlyReads() = persistently {
        client.get("https://api.stripe.com/v1/charges") { idempotent() }
    }

    suspend fun withTheClient(order: Order) = with(client) {
        persistently {
            post("$base/payments") { idempotent("${order.id}/${Date().time}") } // expect: UnstableKeyInRetry
        }
    }
}
