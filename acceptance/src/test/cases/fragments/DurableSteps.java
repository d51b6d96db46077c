import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.dbos.transact.DBOS;
import dev.dbos.transact.workflow.Step;
import java.util.Map;
import java.util.UUID;

/** DBOS runs a step until its result is recorded, and then replays that result. */
class DurableSteps {
  private DBOS dbos;

  private Charge send(Map<String, Object> params, String key) {
    return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
  }

  @Step
  void makesItsKey(Map<String, Object> params) {
    send(params, UUID.randomUUID().toString()); // expect: UnstableKeyInListener
  }

  @Step
  void isGivenItsKey(Map<String, Object> params, String key) {
    send(params, key);
  }

  void oneStep(Map<String, Object> params) {
    dbos.runStep(() -> send(params, "" + UUID.randomUUID()), "pay"); // expect: UnstableKeyInRetry
  }

  void theKeyIsAStepOfItsOwn(Map<String, Object> params) {
    String key = dbos.runStep(() -> UUID.randomUUID().toString(), "key");
    dbos.runStep(() -> send(params, key), "pay");
  }
}
