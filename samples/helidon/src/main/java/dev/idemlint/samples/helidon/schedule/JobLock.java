package dev.idemlint.samples.helidon.schedule;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A lock on the job's row. The database releases it when its holder dies. */
final class JobLock implements AutoCloseable {
  private static final String LOCK = "SELECT 1 FROM job_locks WHERE job = ? FOR UPDATE SKIP LOCKED";

  private final Connection connection;
  private final boolean held;

  private JobLock(Connection connection, boolean held) {
    this.connection = connection;
    this.held = held;
  }

  static JobLock tryAcquire(DataSource database, String job) throws SQLException {
    Connection connection = database.getConnection();
    try (PreparedStatement lock = connection.prepareStatement(LOCK)) {
      connection.setAutoCommit(false);
      lock.setString(1, job);
      try (ResultSet rows = lock.executeQuery()) {
        return new JobLock(connection, rows.next());
      }
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  boolean isHeld() {
    return held;
  }

  @Override
  public void close() throws SQLException {
    try (connection) {
      connection.rollback();
    }
  }
}
