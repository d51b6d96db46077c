package shop;

import java.util.UUID;

public final class Keys {
  public static String next() {
    return "pay-" + UUID.randomUUID();
  }
}
