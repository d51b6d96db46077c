package claims;

import com.stripe.model.Payout;
import java.time.Duration;
import java.util.Map;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.annotation.KafkaListener;

/** A marker that only one run can set in a shared store is a claim, until it is deleted. */
class SharedStores {
  private StringRedisTemplate redis;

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
}
