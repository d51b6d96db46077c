package shop;

import java.util.UUID;

class Keys {
  static String forOrder(String orderId) {
    return orderId + UUID.randomUUID();
  }
}
