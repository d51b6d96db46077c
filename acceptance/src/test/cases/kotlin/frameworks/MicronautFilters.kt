package frameworks

import io.micronaut.http.HttpResponse
import io.micronaut.http.MutableHttpRequest
import io.micronaut.http.annotation.ClientFilter
import io.micronaut.http.annotation.Filter
import io.micronaut.http.annotation.RequestFilter
import io.micronaut.http.filter.ClientFilterChain
import io.micronaut.http.filter.HttpClientFilter
import java.util.UUID
import org.reactivestreams.Publisher

@ClientFilter("/refunds/**")
class StampingFilter {
    @RequestFilter
    fun stamp(request: MutableHttpRequest<*>) {
        request.header("Idempotency-Key", UUID.randomUUID().toString()) // expect: UnstableKeyInHeaderProvider
    }
}

@Filter("/payouts/**")
class TracingFilter : HttpClientFilter {
    override fun doFilter(request: MutableHttpRequest<*>, chain: ClientFilterChain): Publisher<out HttpResponse<*>> =
        chain.proceed(request.header("X-Trace-Id", UUID.randomUUID().toString()))
}
