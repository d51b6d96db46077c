package names;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import lombok.Data;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A job that skips the rows which have a key does so whatever the column is called. */
class StoredUnderAnyName {
  @Entity
  @Data
  static class Fee {
    @Id private String id;
    private long cents;
    private String payKey;
    private String payToken;
    private String colour;

    Order order() {
      return new Order(id, cents, id, false);
    }
  }

  interface Fees extends JpaRepository<Fee, String> {}

  private Fees fees;

  @Scheduled(fixedRate = 1000)
  void key() {
    for (Fee fee : fees.findAll()) {
      if (fee.getPayKey() != null) {
        continue;
      }
      fee.setPayKey(Ids.next());
      fees.save(fee);
      Till.charge(fee.order(), fee.getPayKey());
    }
  }

  @Scheduled(fixedRate = 1000)
  void token() {
    for (Fee fee : fees.findAll()) {
      if (fee.getPayToken() != null) {
        continue;
      }
      fee.setPayToken(Ids.next());
      fees.save(fee);
      Till.charge(fee.order(), fee.getPayToken());
    }
  }

  @Scheduled(fixedRate = 1000)
  void anotherColumnIsTested() {
    for (Fee fee : fees.findAll()) {
      if (fee.getPayKey() != null) {
        continue;
      }
      fee.setColour(Ids.next()); // expect: UnstableKeyInSchedule
      fees.save(fee);
      Till.charge(fee.order(), fee.getColour());
    }
  }
}
