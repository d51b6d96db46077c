package rollbacks;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import lombok.AllArgsConstructor;
import lombok.Getter;
import lombok.NoArgsConstructor;

/** The key of one order's payment, as a row. */
@Entity
@Getter
@NoArgsConstructor
@AllArgsConstructor
class Slip {
  @Id private String orderId;
  private String stamp;
}
