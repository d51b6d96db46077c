package shop.checkout;

public interface Gateway {
  void charge(long cents, String key);
}
