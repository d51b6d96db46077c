import com.acme.CompanyOptions;
import com.mollie.mollie.Client;
import io.helidon.common.reactive.Single;
import io.helidon.microprofile.scheduling.FixedRate;
import java.util.UUID;
import java.util.concurrent.StructuredTaskScope;
import org.eclipse.microprofile.faulttolerance.Retry;

/** APIs that the compiled cases have no jar or JDK for. */
class WithoutJars {
  @Retry
  void mollie(Client client, PaymentRequest request) {
    String key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    client.payments().create().idempotencyKey(key).paymentRequest(request).call();
  }

  Single<Charge> helidonDeferred(Params params) {
    return Single.defer(() -> Single.just(charge(params))).retry(2); // expect: UnstableKeyInRetry
  }

  Single<Charge> helidonEager(Params params) {
    return Single.just(charge(params)).retry(2);
  }

  @FixedRate(60)
  void helidonJob(Params params) {
    charge(params); // expect: UnstableKeyInSchedule
  }

  void java21Race(Params params) throws Exception {
    try (var scope = new StructuredTaskScope.ShutdownOnSuccess<Charge>()) {
      scope.fork(() -> charge(params)); // expect: UnstableKeyInFork
      scope.fork(() -> charge(params));
      scope.join();
    }
  }

  @Retry
  void optionsFromACompanyLibrary(Params params, String id) {
    Charge.create(params, CompanyOptions.keyed(id));
    Charge.create(params, new CompanyOptions(id + "-fee").build());
  }

  private Charge charge(Params params) {
    String key = UUID.randomUUID().toString();
    return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }
}
