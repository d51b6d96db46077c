package shop;

import java.util.UUID;

/** A shared source of fresh values. It is never at fault itself. */
public final class Ids {
  private Ids() {}

  public static String next() {
    return UUID.randomUUID().toString();
  }
}
