package fragments;

import com.stripe.model.Charge;
import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.transaction.Transactional;
import java.util.Map;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** A repository calls the methods of its unseen interface by their names alone. */
class InheritedQueries {
  static class Rows implements PanacheRepository<Object> {
    @Transactional
    int take(String id) {
      return update("update Due set stage = 'TAKEN' where id = ?1 and stage = 'OPEN'", id);
    }
  }

  private Rows rows;

  @Incoming("orders")
  void tested(String id, Map<String, Object> charge) throws Exception {
    if (rows.take(id) == 1) {
      Charge.create(charge);
    }
  }

  @Incoming("orders")
  void untested(String id, Map<String, Object> charge) throws Exception {
    rows.take(id);
    Charge.create(charge); // expect: MissingIdempotencyKey
  }
}
