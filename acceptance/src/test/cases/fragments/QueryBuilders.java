package fragments;

import com.stripe.model.Charge;
import java.util.Map;
import org.jooq.DSLContext;
import org.springframework.data.mongodb.core.MongoTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.annotation.KafkaListener;

/** Claims whose conditions are built by calls, in libraries that the tests have no jar of. */
class QueryBuilders {
  private DSLContext sql;
  private MongoTemplate mongo;
  private StringRedisTemplate redis;

  @KafkaListener(topics = "dues")
  void jooq(String id, Map<String, Object> params) throws Exception {
    if (sql.update(DUE).set(STAGE, "TAKEN").where(ID.eq(id), STAGE.eq("OPEN")).execute() > 0) {
      Charge.create(params);
    }
  }

  @KafkaListener(topics = "dues")
  void jooqWithItsResultIgnored(String id, Map<String, Object> params) throws Exception {
    sql.update(DUE).set(STAGE, "TAKEN").where(ID.eq(id), STAGE.eq("OPEN")).execute();
    Charge.create(params); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "dues")
  void mongo(String id, Map<String, Object> params) throws Exception {
    if (mongo.findAndModify(Queries.open(id), Updates.taken(), Object.class) != null) {
      Charge.create(params);
    }
  }

  @KafkaListener(topics = "dues")
  void counterInRedis(String id, Map<String, Object> params) throws Exception {
    if (redis.opsForValue().increment("runs:" + id) > 1) {
      return;
    }
    Charge.create(params);
  }
}
