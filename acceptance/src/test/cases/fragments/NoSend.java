/** Where a scope shows no send, setting the key counts as one. */
class NoSend {
  @Retry
  void unresolvedReceiver() {
    options.setIdempotencyKey(UUID.randomUUID().toString()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(String orderId) {
    options.setIdempotencyKey("order-" + orderId);
  }

  @Retry
  void undefinedHelper(String orderId) {
    long now = System.currentTimeMillis(); // expect: UnstableKeyInRetry
    options.setIdempotencyKey(sha256Hex(orderId + now));
  }

  @Retry
  void collaborator(String orderId) {
    options.setIdempotencyKey(keyStore.keyFor(orderId, UUID.randomUUID()));
  }

  static class ShopRequestOptions {
    void setIdempotencyKey(String key) {}
  }

  @Retry
  void namedLikeRequestOptions(ShopRequestOptions options) {
    options.setIdempotencyKey(UUID.randomUUID().toString()); // expect: UnstableKeyInRetry
  }
}
