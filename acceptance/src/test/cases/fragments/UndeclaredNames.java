/** A variable that is declared nowhere is taken for the type that it is named after. */
class UndeclaredNames {
  void template(Params params) {
    retryTemplate.execute(context -> charge(params)); // expect: UnstableKeyInRetry
  }

  void notATemplate(Params params) {
    timer.execute(context -> charge(params));
  }

  @Retry
  void clock(String id) {
    builder.setIdempotencyKey(id + clock.millis()); // expect: UnstableKeyInRetry
  }

  @Retry
  void serversOwnResponse() {
    response.setHeader("Idempotency-Key", UUID.randomUUID().toString());
  }

  @Retry
  void logContext() {
    MDC.put("Idempotency-Key", UUID.randomUUID().toString());
  }

  @Retry
  void onlyStored() {
    Payment row = new Payment();
    row.setIdempotencyKey(UUID.randomUUID().toString());
    em.persist(row);
  }

  @Retry
  void optionsOfUnknownOrigin() {
    Charge.create(params, options);
  }

  Object chainOfUnknownType(String id) {
    return load(id).flatMap(params -> charge(params)).retry(3); // expect: UnstableKeyInRetry
  }

  Object retriedBeforeTheCharge(String id) {
    return load(id).retry(3).flatMap(params -> charge(params));
  }

  void undefinedSender() {
    boolean sent = false;
    while (!sent) {
      sent = send(options()); // expect: UnstableKeyInRetryLoop
    }
  }

  private Charge charge(Params params) {
    return Charge.create(params, options());
  }

  private RequestOptions options() {
    return RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build();
  }
}
