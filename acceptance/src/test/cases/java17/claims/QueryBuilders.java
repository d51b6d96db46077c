package claims;

import static org.jooq.impl.DSL.field;
import static org.jooq.impl.DSL.table;
import static org.springframework.data.mongodb.core.query.Criteria.where;

import com.baomidou.mybatisplus.core.conditions.update.UpdateWrapper;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.springframework.data.mongodb.core.MongoOperations;
import org.springframework.data.mongodb.core.query.Query;
import org.springframework.data.mongodb.core.query.Update;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Order;
import shop.Till;

/** Claims whose conditions are built by calls. */
class QueryBuilders {
  interface DueMapper extends BaseMapper<Due> {}

  private static final Field<Object> ID = field("id");
  private static final Field<Object> STAGE = field("stage");

  private DSLContext sql;
  private MongoOperations mongo;
  private StringRedisTemplate redis;
  private DueMapper mapper;

  @KafkaListener(topics = "dues")
  void jooq(Order order) {
    var taking = sql.update(table("due")).set(STAGE, "TAKEN");
    if (taking.where(ID.eq(order.id()), STAGE.eq("OPEN")).execute() > 0) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "dues")
  void jooqWithItsResultIgnored(Order order) {
    var taking = sql.update(table("due")).set(STAGE, "TAKEN");
    taking.where(ID.eq(order.id()), STAGE.eq("OPEN")).execute();
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "dues")
  void mongo(Order order) {
    Query open = Query.query(where("id").is(order.id()).and("stage").is("OPEN"));
    if (mongo.findAndModify(open, Update.update("stage", "TAKEN"), Due.class) != null) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "dues")
  void mongoCountsWhatItChanged(Order order) {
    Query open = Query.query(where("id").is(order.id()).and("stage").is("OPEN"));
    if (mongo.updateFirst(open, Update.update("stage", "TAKEN"), "dues").getModifiedCount() == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "dues")
  void myBatisPlus(Order order) {
    var open = new UpdateWrapper<Due>().eq("id", order.id()).eq("stage", "OPEN");
    if (mapper.update(open.set("stage", "TAKEN")) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "dues")
  void counterInRedis(Order order) {
    if (redis.opsForValue().increment("runs:" + order.id()) > 1) {
      return;
    }
    Till.withoutKey(order);
  }
}
