/** A name that cannot be resolved matches by its simple name. */
class NoImports {
  @Retry
  void fresh(Params params) {
    String key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }

  @Retryable
  void given(Params params, String key) {
    Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }

  @Scheduled(cron = "0 0 * * * *")
  void keyless(Params params) {
    Charge.create(params); // expect: MissingIdempotencyKey
  }

  @Retryable
  void chain(StripeClient client, Params params) {
    client.charges().create(params); // expect: MissingIdempotencyKey
  }

  @Retry // expect: RetryOnTimeout
  @Timeout(500)
  void timed(Params params, String key) {
    Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }

  interface Client {
    @ClientHeaderParam(name = "Idempotency-Key", value = "{key}")
    void pay(Params params);

    default String key() {
      return UUID.randomUUID().toString(); // expect: UnstableKeyInHeaderProvider
    }
  }
}
