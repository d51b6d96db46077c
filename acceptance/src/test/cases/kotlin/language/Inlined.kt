package language

import java.util.UUID

inline fun <T> retrying(times: Int, block: () -> T): T {
    var failure: Exception? = null
    for (attempt in 1..times) {
        try {
            return block()
        } catch (e: Exception) {
            failure = e
        }
    }
    throw failure!!
}

@Suppress("NOTHING_TO_INLINE")
inline fun inlineKey() = "key-" + UUID.randomUUID()
