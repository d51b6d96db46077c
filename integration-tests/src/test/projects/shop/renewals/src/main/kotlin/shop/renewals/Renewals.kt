package shop.renewals

import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.gateway.StripeGateway

open class Renewals(private val gateway: StripeGateway) {
    @Retry
    open fun renew(cents: Long, key: String) {
        gateway.charge(cents, "renewal-${UUID.randomUUID()}")
    }
}
