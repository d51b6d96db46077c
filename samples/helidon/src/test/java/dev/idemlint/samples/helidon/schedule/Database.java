package dev.idemlint.samples.helidon.schedule;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.tools.Server;

/** An H2 server on loopback that all replicas share, with one renewal due. */
final class Database implements AutoCloseable {
  static {
    System.setProperty("h2.bindAddress", "127.0.0.1");
  }

  private final JdbcDataSource source = new JdbcDataSource();
  private final String name = "mem:" + UUID.randomUUID();
  private final Server server;

  Database() throws SQLException {
    source.setURL("jdbc:h2:" + name + ";DB_CLOSE_DELAY=-1");
    execute("RUNSCRIPT FROM 'classpath:renewals.sql'");
    execute("INSERT INTO renewals (id, customer, cents) VALUES ('sub-1-2027-01', 'cus_1', 999)");
    execute("SET QUERY_STATISTICS TRUE");
    server = Server.createTcpServer("-tcpPort", "0").start();
  }

  String url() {
    return "jdbc:h2:tcp://127.0.0.1:" + server.getPort() + "/" + name;
  }

  DataSource source() {
    return source;
  }

  /** How often a replica has tried to take the job's lock. */
  int lockAttempts() throws SQLException {
    try (Connection connection = source.getConnection();
        Statement select = connection.createStatement();
        ResultSet rows =
            select.executeQuery(
                """
                SELECT SUM(execution_count) FROM information_schema.query_statistics
                WHERE sql_statement LIKE '%SKIP LOCKED'
                """)) {
      return rows.next() ? rows.getInt(1) : 0;
    }
  }

  void execute(String sql) throws SQLException {
    try (Connection connection = source.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() {
    server.stop();
  }
}
