package rollbacks;

import java.util.Optional;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;

/** Finds an order's key or stores a new one, in whatever transaction its caller has. */
@Service
class SlipBook {
  private Slips slips;

  String stampOf(Order order) {
    Optional<Slip> known = slips.findById(order.id());
    if (known.isPresent()) {
      return known.get().getStamp();
    }
    return slips.save(new Slip(order.id(), Ids.next())).getStamp();
  }
}
