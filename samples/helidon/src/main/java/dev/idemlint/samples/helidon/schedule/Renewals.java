package dev.idemlint.samples.helidon.schedule;

import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** The renewals that are due. An order's id names one subscription in one billing period. */
@ApplicationScoped
public class Renewals {
  private final DataSource database;

  @Inject
  public Renewals(@Named("shop") DataSource database) {
    this.database = database;
  }

  public List<Order> unpaid() throws SQLException {
    try (Connection connection = database.getConnection();
        Statement select = connection.createStatement();
        ResultSet rows =
            select.executeQuery("SELECT id, customer, cents FROM renewals WHERE NOT paid")) {
      List<Order> orders = new ArrayList<>();
      while (rows.next()) {
        orders.add(
            new Order(rows.getString("id"), rows.getString("customer"), rows.getLong("cents")));
      }
      return orders;
    }
  }

  public void markPaid(Order order) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement update =
            connection.prepareStatement("UPDATE renewals SET paid = TRUE WHERE id = ?")) {
      update.setString(1, order.id());
      update.executeUpdate();
    }
  }
}
