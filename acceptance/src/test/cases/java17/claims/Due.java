package claims;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import lombok.Getter;
import lombok.Setter;
import shop.Order;

/** An order that waits to be paid. */
@Entity
@Getter
@Setter
class Due {
  enum Stage {
    OPEN,
    TAKEN,
    PAID
  }

  @Id private String id;
  private long cents;
  private String customer;
  private Stage stage;

  Order order() {
    return new Order(id, cents, customer, false);
  }
}
