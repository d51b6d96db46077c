import com.datastax.oss.driver.api.core.CqlSession;
import com.google.cloud.firestore.Firestore;
import com.stripe.model.Charge;
import java.util.Map;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;
import org.springframework.kafka.annotation.KafkaListener;

/** A write that only one delivery can win is a claim, and one that all can make is none. */
class ClaimsInOtherStores {
  private CqlSession cassandra;
  private Firestore firestore;
  private ZooKeeper keeper;

  @KafkaListener(topics = "orders")
  void aLightweightTransaction(String id, Map<String, Object> params) {
    if (cassandra.execute("INSERT INTO paid (ref) VALUES (?) IF NOT EXISTS", id).wasApplied()) {
      Charge.create(params);
    }
  }

  @KafkaListener(topics = "orders")
  void anInsertThatOverwrites(String id, Map<String, Object> params) {
    cassandra.execute("INSERT INTO paid (ref) VALUES (?)", id);
    Charge.create(params); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void aNewDocument(String id, Map<String, Object> params) throws Exception {
    firestore.collection("paid").document(id).create(params).get();
    Charge.create(params);
  }

  @KafkaListener(topics = "orders")
  void aDocumentThatIsOverwritten(String id, Map<String, Object> params) throws Exception {
    firestore.collection("paid").document(id).set(params).get();
    Charge.create(params); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void aNewNode(String id, Map<String, Object> params) throws Exception {
    keeper.create("/paid/" + id, new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    Charge.create(params);
  }

  @KafkaListener(topics = "orders")
  void aNodeThatIsOnlySet(String id, Map<String, Object> params) throws Exception {
    keeper.setData("/paid/" + id, new byte[0], -1);
    Charge.create(params); // expect: MissingIdempotencyKey
  }
}
