package frameworks

import io.github.resilience4j.retry.Retry
import java.util.UUID
import org.springframework.retry.support.RetryTemplate
import shop.Order
import shop.Till

/** A property that holds a retry seldom has its type written. */
class InferredRetries {
    private val template = RetryTemplate.builder().maxAttempts(3).build()
    private val retry = Retry.ofDefaults("payments")

    fun freshInATemplate(order: Order) = template.execute<Any, Exception> {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    fun freshInARetry(order: Order) = retry.executeSupplier {
        Till.charge(order, UUID.randomUUID().toString()) // expect: UnstableKeyInRetry
    }

    fun stable(order: Order) = retry.executeSupplier { Till.charge(order, order.id()) }
}
