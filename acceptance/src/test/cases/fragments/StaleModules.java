package stale;

import com.stripe.model.Charge;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;

/** An interface has lost two methods that a module still implements and calls. */
class StaleModules {
  interface Cards {}

  static class StripeCards implements Cards {
    @Override
    public void renew(Map<String, Object> params) throws Exception {
      Charge.create(params);
    }

    @Override
    public void inspect(String id) throws Exception {
      Charge.retrieve(id);
    }
  }

  private Cards cards;

  static Cards closed() {
    return new Cards() {
      @Override
      public boolean accepts(String id) {
        return false;
      }
    };
  }

  @Scheduled(cron = "0 0 3 * * *")
  void nightly(Map<String, Object> params, String id) throws Exception {
    cards.inspect(id);
    if (cards.accepts(id)) {
      cards.renew(params); // expect: MissingIdempotencyKey
    }
  }
}
