package language

import java.security.MessageDigest
import java.time.LocalDate
import java.util.UUID
import kotlin.random.Random
import kotlin.time.Clock
import kotlin.uuid.ExperimentalUuidApi
import kotlin.uuid.Uuid
import org.eclipse.microprofile.faulttolerance.Retry
import shop.Order
import shop.Till

@OptIn(ExperimentalUuidApi::class)
open class StandardLibrary {
    @Retry
    open fun uuid(order: Order) =
        Till.charge(order, Uuid.random().toHexString()) // expect: UnstableKeyInRetry

    @Retry
    open fun random(order: Order) =
        Till.charge(order, "${Random.nextLong()}") // expect: UnstableKeyInRetry

    @Retry
    open fun randomOfARange(order: Order) =
        Till.charge(order, "${(1..999_999).random()}") // expect: UnstableKeyInRetry

    @Retry
    open fun clock(order: Order) =
        Till.charge(order, "${Clock.System.now().toEpochMilliseconds()}") // expect: UnstableKeyInRetry

    @Retry
    open fun day(order: Order) = Till.charge(order, "${order.id}-${LocalDate.now()}")

    @Retry
    open fun text(order: Order) {
        val key = UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        Till.charge(order, key.replace("-", "").take(20).uppercase().padStart(24, '0'))
    }

    @Retry
    open fun builder(order: Order) {
        val key = buildString {
            append(order.id)
            append(System.nanoTime()) // expect: UnstableKeyInRetry
        }
        Till.charge(order, key)
    }

    @Retry
    open fun joined(order: Order) {
        val parts = listOf(order.id, UUID.randomUUID()) // expect: UnstableKeyInRetry
        Till.charge(order, parts.joinToString(":"))
    }

    @Retry
    open fun freshDigest(order: Order) =
        Till.charge(order, digest("${System.nanoTime()}")) // expect: UnstableKeyInRetry

    @Retry
    open fun stableDigest(order: Order) = Till.charge(order, digest(order.id))

    private fun digest(text: String) =
        MessageDigest.getInstance("SHA-256").digest(text.toByteArray()).joinToString("") {
            "%02x".format(it)
        }

    @Retry
    open fun freshEntry(order: Order) {
        val ids = mapOf("key" to "${UUID.randomUUID()}", "trace" to order.id) // expect: UnstableKeyInRetry
        Till.charge(order, ids.getValue("key"))
    }

    @Retry
    open fun stableEntry(order: Order) {
        val ids = mutableMapOf("key" to order.id, "trace" to "${UUID.randomUUID()}")
        Till.charge(order, ids["key"])
    }

    @Retry
    open fun cases(order: Order, mode: String) {
        val key = when (mode) {
            "replay" -> order.id
            else -> UUID.randomUUID().toString() // expect: UnstableKeyInRetry
        }
        Till.charge(order, key)
    }

    fun sequence(orders: List<Order>) = orders.asSequence()
        .filter { it.rush }
        .map { Till.charge(it, UUID.randomUUID().toString()) } // expect: UnstableKeyInBatch
        .toList()

    fun stableSequence(orders: List<Order>) =
        orders.asSequence().map { Till.charge(it, it.id) }.toList()

    fun chunks(orders: List<Order>) {
        for (chunk in orders.sortedBy { it.cents }.chunked(10)) {
            for ((index, order) in chunk.withIndex()) Till.charge(order, "${order.id}-$index")
        }
    }
}
