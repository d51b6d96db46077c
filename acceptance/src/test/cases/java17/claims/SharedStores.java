package claims;

import com.stripe.model.Payout;
import java.time.Duration;
import java.util.Map;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.annotation.KafkaListener;

/** A marker that only one run can set in a shared store is a claim, until it is deleted. */
class SharedStores {
  private StringRedisTemplate redis;
  private Dues dues;

  private boolean isFirst(String id) {
    return Boolean.TRUE.equals(redis.opsForValue().setIfAbsent(id, "sent", Duration.ofDays(30)));
  }

  @KafkaListener(topics = "payouts")
  void kept(String id, Map<String, Object> payout) throws Exception {
    if (isFirst(id)) {
      Payout.create(payout);
    }
  }

  @KafkaListener(topics = "payouts")
  void deletedAfterAnyFailure(String id, Map<String, Object> payout) throws Exception {
    if (isFirst(id)) {
      try {
        Payout.create(payout); // expect: MissingIdempotencyKey
      } catch (Exception e) {
        redis.delete(id);
        throw e;
      }
    }
  }

  @KafkaListener(topics = "payouts")
  void onlyTheLockIsFreed(String id, Map<String, Object> payout) throws Exception {
    if (isFirst("lock:" + id)) {
      try {
        if (isFirst("sent:" + id)) {
          Payout.create(payout);
        }
      } finally {
        redis.delete("lock:" + id);
      }
    }
  }

  @KafkaListener(topics = "payouts")
  void theMarkerIsFreed(String id, Map<String, Object> payout) throws Exception {
    if (isFirst("sent:" + id)) {
      try {
        Payout.create(payout); // expect: MissingIdempotencyKey
      } finally {
        redis.delete(String.format("sent:%s", id));
      }
    }
  }

  @KafkaListener(topics = "payouts")
  void aRowIsClaimedUnderTheLock(String id, Map<String, Object> payout) throws Exception {
    if (isFirst(id)) {
      try {
        if (dues.take(id) == 1) {
          Payout.create(payout);
        }
      } finally {
        redis.delete(id);
      }
    }
  }
}
