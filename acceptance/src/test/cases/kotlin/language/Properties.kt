package language

import com.stripe.net.RequestOptions
import jakarta.inject.Singleton
import java.util.UUID
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

class Basket(val order: Order) {
    var key: String? = null
    var text = ""
    lateinit var late: String
    val once by lazy { UUID.randomUUID().toString() }
    val eachTime
        get() = UUID.randomUUID().toString()

    fun lateKey(): String {
        if (!::late.isInitialized) late = UUID.randomUUID().toString()
        return late
    }
}

object Keys {
    val ofTheProcess = UUID.randomUUID().toString()

    fun next() = UUID.randomUUID().toString()
}

@Singleton
open class Properties {
    @Retry
    open fun elvis(basket: Basket) {
        val key = basket.key ?: UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        Till.charge(basket.order, key)
    }

    @Retry
    open fun elvisThatStores(basket: Basket) =
        Till.charge(basket.order, basket.key ?: Keys.next().also { basket.key = it })

    @Retry
    open fun storesTheElvis(basket: Basket) {
        basket.key = basket.key ?: Keys.next()
        Till.charge(basket.order, basket.key)
    }

    @Retry
    open fun storesIfEmpty(basket: Basket) {
        if (basket.key.isNullOrEmpty()) basket.key = Keys.next()
        Till.charge(basket.order, basket.key)
    }

    @Retry
    open fun storesIfBlank(basket: Basket) {
        if (basket.text.isBlank()) basket.text = Keys.next()
        Till.charge(basket.order, basket.text)
    }

    @Retry
    open fun lateinit(basket: Basket) = Till.charge(basket.order, basket.lateKey())

    @Retry
    open fun lazyProperty(basket: Basket) = Till.charge(basket.order, basket.once)

    @Retry
    open fun lazyPropertyOfANewObject(order: Order) =
        Till.charge(order, Basket(order).once) // expect: UnstableKeyInRetry

    @Retry
    open fun getter(basket: Basket) =
        Till.charge(basket.order, basket.eachTime) // expect: UnstableKeyInRetry

    private val keys = mutableMapOf<String, String>()

    @Retry
    open fun getOrPut(order: Order) = Till.charge(order, keys.getOrPut(order.id) { Keys.next() })

    fun objectsProperty(order: Order) {
        val options = RequestOptions.builder()
            .setIdempotencyKey(Keys.ofTheProcess) // expect: SharedIdempotencyKey
        Till.send(order, options.build())
    }

    fun companionsProperty(order: Order) =
        Till.charge(order, ofTheClass) // expect: SharedIdempotencyKey

    @Retry
    open fun companionsFunction(order: Order) =
        Till.charge(order, next()) // expect: UnstableKeyInRetry

    private companion object {
        private val ofTheClass = Keys.next()

        private fun next() = "c-" + Keys.next()
    }
}
