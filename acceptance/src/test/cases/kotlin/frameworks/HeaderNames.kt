package frameworks

object HeaderNames {
    val key = "Idempotency-Key"
}
