package dev.idemlint.samples.helidon.versioned;

import dev.idemlint.samples.shop.Order;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;

/** What a customer owes. Items can be added to it until it is closed. */
@Entity
public class Bill {
  @Id private String id;
  private String customer;
  private long cents;
  private boolean closed;

  @Version
  @SuppressWarnings("unused") // Hibernate reads and writes it.
  private long version;

  @SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
  protected Bill() {}

  public Bill(String id, String customer, long cents) {
    this.id = id;
    this.customer = customer;
    this.cents = cents;
  }

  public void addItem(long itemCents) {
    if (closed) {
      throw new IllegalStateException("Bill " + id + " is closed");
    }
    cents += itemCents;
  }

  public void close() {
    closed = true;
  }

  public Order toOrder() {
    return new Order(id, customer, cents);
  }
}
