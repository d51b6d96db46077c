import com.acme.shop.Basket;
import com.acme.shop.Platform;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import java.util.UUID;
import org.springframework.scheduling.annotation.Scheduled;

/** Unseen code that gets a key only where the loaded object has none is taken to store it. */
class RemoteStores {
  Platform reader;
  Platform writer;

  private static void charge(Basket basket, String key) throws Exception {
    Charge.create(basket.fields(), RequestOptions.builder().setIdempotencyKey(key).build());
  }

  @Scheduled(fixedRate = 1000)
  void storedIfThereIsNone() throws Exception {
    Basket basket = reader.due();
    String key = basket.getKey();
    if (key == null) {
      key = UUID.randomUUID().toString();
      writer.execute(basket, key);
    }
    charge(basket, key);
  }

  @Scheduled(fixedRate = 1000)
  void neverStored() throws Exception {
    Basket basket = reader.due();
    String key = basket.getKey();
    if (key == null) {
      key = UUID.randomUUID().toString(); // expect: UnstableKeyInSchedule
      writer.execute(basket);
    }
    charge(basket, key);
  }
}
