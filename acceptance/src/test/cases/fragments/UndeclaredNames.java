/** A retry library is known by its call even where its variable is declared out of sight. */
class UndeclaredNames {
  void fresh(Params params) {
    retryTemplate.execute(context -> charge(params, Instant.now())); // expect: UnstableKeyInRetry
  }

  void captured(Params params) {
    Instant placedAt = Instant.now();
    retryTemplate.execute(context -> charge(params, placedAt));
  }

  private Charge charge(Params params, Instant stamp) {
    String key = params.getCustomer() + stamp;
    return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }
}
