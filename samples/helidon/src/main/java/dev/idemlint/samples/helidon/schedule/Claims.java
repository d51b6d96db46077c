package dev.idemlint.samples.helidon.schedule;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import javax.sql.DataSource;

/** Records when each key was first sent, in a row under a unique constraint. */
@ApplicationScoped
public class Claims {
  private static final String INSERT = "INSERT INTO claims (idempotency_key) VALUES (?)";

  // An hour short of the 24 for which Stripe promises to remember a key.
  private static final String FIND_RECENT =
      """
      SELECT 1 FROM claims
      WHERE idempotency_key = ? AND claimed_at > CURRENT_TIMESTAMP - INTERVAL '23' HOUR
      """;

  private final DataSource database;

  @Inject
  public Claims(@Named("shop") DataSource database) {
    this.database = database;
  }

  /**
   * Whether the key is new, or so recent that Stripe still knows it. An older claim on an unpaid
   * renewal has to be settled by looking the charge up.
   */
  public boolean maySend(String key) throws SQLException {
    try (Connection connection = database.getConnection()) {
      return claim(connection, key) || isRecent(connection, key);
    }
  }

  private static boolean claim(Connection connection, String key) throws SQLException {
    try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
      insert.setString(1, key);
      insert.executeUpdate();
      return true;
    } catch (SQLIntegrityConstraintViolationException alreadyClaimed) {
      return false;
    }
  }

  private static boolean isRecent(Connection connection, String key) throws SQLException {
    try (PreparedStatement select = connection.prepareStatement(FIND_RECENT)) {
      select.setString(1, key);
      try (ResultSet rows = select.executeQuery()) {
        return rows.next();
      }
    }
  }
}
