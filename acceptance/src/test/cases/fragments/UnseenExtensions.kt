package extensions

import com.acme.http.stamped
import com.acme.http.stamp
import com.stripe.model.Transfer
import com.stripe.net.RequestOptions
import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.RequestBody
import okhttp3.RequestBody.Companion.toRequestBody
import org.springframework.http.HttpEntity
import org.springframework.http.HttpHeaders
import org.springframework.retry.annotation.Retryable
import org.springframework.web.client.RestClient
import org.springframework.web.client.RestTemplate
import org.springframework.web.client.body

private const val TRANSFERS = "https://api.stripe.com/v1/transfers"

/** An extension function whose code is not in sight may add a key to its receiver. */
class UnseenExtensions(val client: RestClient, val rest: RestTemplate, val ok: OkHttpClient) {
    @Retryable
    fun inAChain(body: String, id: String) {
        client.post().uri(TRANSFERS).stamped(id).body(body).retrieve()
    }

    @Retryable
    fun withNoArgument(body: String) {
        client.post().uri(TRANSFERS).stamped().body(body).retrieve()
    }

    @Retryable
    fun onHeaders(body: String, id: String) {
        val headers = HttpHeaders()
        headers.stamp(id)
        rest.postForObject(TRANSFERS, HttpEntity(body, headers), String::class.java)
    }

    @Retryable
    fun inAScopeFunction(body: String, id: String) {
        val headers = HttpHeaders().apply { stamp(id) }
        rest.postForObject(TRANSFERS, HttpEntity(body, headers), String::class.java)
    }

    @Retryable
    fun onABuilder(body: RequestBody, id: String) {
        ok.newCall(Request.Builder().url(TRANSFERS).stamped(id).post(body).build()).execute()
    }

    @Retryable
    fun onOptions(params: Map<String, Any>, id: String) {
        Transfer.create(params, RequestOptions.builder().stamped(id).build())
    }

    @Retryable
    fun onlyMembers(body: String, token: String) {
        val headers = HttpHeaders().apply { setBearerAuth(token) }
        val request = HttpEntity(body, headers)
        rest.postForObject(TRANSFERS, request, String::class.java) // expect: MissingIdempotencyKey
    }

    @Retryable
    fun theLibrarysOwn(body: String) {
        val request = Request.Builder().url(TRANSFERS).post(body.toRequestBody()).build()
        ok.newCall(request).execute() // expect: MissingIdempotencyKey
    }
}
