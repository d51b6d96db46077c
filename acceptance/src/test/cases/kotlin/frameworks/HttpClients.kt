package frameworks

import java.util.UUID
import okhttp3.Headers
import okhttp3.Headers.Companion.toHeaders
import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.RequestBody.Companion.toRequestBody
import org.eclipse.microprofile.faulttolerance.Retry
import org.springframework.http.HttpEntity
import org.springframework.http.HttpHeaders
import org.springframework.web.client.RestTemplate
import org.springframework.web.client.postForObject
import org.springframework.web.reactive.function.client.WebClient
import org.springframework.web.reactive.function.client.awaitBody
import shop.Order

data class PaymentBody(val cents: Long, val idempotencyKey: String = UUID.randomUUID().toString())

open class HttpClients(private val okHttp: OkHttpClient, private val rest: RestTemplate, private val web: WebClient) {
    private val url = "https://psp.example/payments"

    @Retry
    open fun okHttp(order: Order): Int {
        val request = Request.Builder().url(url).post(order.json().toRequestBody())
            .header("Idempotency-Key", "${UUID.randomUUID()}") // expect: UnstableKeyInRetry
        return okHttp.newCall(request.build()).execute().use { it.code }
    }

    @Retry
    open fun okHttpHeaders(order: Order) {
        val headers = Headers.headersOf("Idempotency-Key", "${UUID.randomUUID()}") // expect: UnstableKeyInRetry
        okHttp.newCall(Request.Builder().url(url).headers(headers).post(order.json().toRequestBody()).build()).execute()
    }

    @Retry
    open fun okHttpHeaderMap(order: Order) {
        val headers = mapOf("Idempotency-Key" to "${UUID.randomUUID()}").toHeaders() // expect: UnstableKeyInRetry
        okHttp.newCall(Request.Builder().url(url).headers(headers).post(order.json().toRequestBody()).build()).execute()
    }

    @Retry
    open fun restTemplate(order: Order): String? {
        val headers = HttpHeaders().apply {
            this["Idempotency-Key"] = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        }
        return rest.postForObject<String>(url, HttpEntity(order.json(), headers))
    }

    @Retry
    open suspend fun webClient(order: Order): String = web.post().uri(url)
        .header("Idempotency-Key", UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
        .bodyValue(order.json())
        .retrieve()
        .awaitBody()

    @Retry
    open fun bodyProperty(order: Order) =
        rest.postForObject<String>(url, PaymentBody(order.cents)) // expect: UnstableKeyInRetry

    @Retry
    open fun stableBodyProperty(order: Order) = rest.postForObject<String>(url, PaymentBody(order.cents, order.id))

    @Retry
    open fun pairAddedToAMap(order: Order) {
        val body = order.fields() + ("idempotency_key" to UUID.randomUUID()) // expect: UnstableKeyInRetry
        rest.postForObject<String>(url, body)
    }
}
