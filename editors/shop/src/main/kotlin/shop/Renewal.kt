package shop

import com.stripe.model.Charge
import com.stripe.net.RequestOptions
import com.stripe.param.ChargeCreateParams

fun renew(orderId: String, params: ChargeCreateParams) {
    repeat(3) {
        val key = "renewal-$orderId"
        val options = RequestOptions.builder().setIdempotencyKey(key).build()
        runCatching { Charge.create(params, options) }.onSuccess { return }
    }
}
