package frameworks

import com.stripe.model.Transfer
import io.ktor.client.HttpClient
import io.ktor.client.plugins.defaultRequest
import io.ktor.client.request.header
import io.ktor.server.routing.Route
import io.ktor.server.routing.post
import java.util.UUID
import shop.Order
import shop.Till

fun clientWithAKeyForEachRequest() = HttpClient {
    defaultRequest {
        header("Idempotency-Key", UUID.randomUUID().toString()) // expect: UnstableKeyInHeaderProvider
    }
}

fun Route.payouts(orders: Map<String, Order>) {
    post("/payouts") {
        val order = orders.getValue(call.parameters["id"]!!)
        Transfer.create(order.fields()) // expect: UnguardedPayment
    }
    post("/keyed-payouts") {
        val order = orders.getValue(call.parameters["id"]!!)
        Transfer.create(order.fields(), Till.keyed("payout-${order.id()}"))
    }
}
