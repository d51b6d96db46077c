package dev.idemlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
  private static final String PROGRAM =
      """
      class Pay {
        com.acme.KeyService keys;
        com.acme.Orders orders;

        %s

        void send(com.acme.Order order, String key) {
          Charge.create(order.params(), RequestOptions.builder().setIdempotencyKey(key).build());
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          fresh   | 1 | at Pay.java:5, new on each repeat | @Retry void pay(Order o) { send(o, "k" + UUID.randomUUID()); }
          fresh   | 1 | the attempt number, new on each | void pay(Order o) { for (int i = 0; ; i++) try { send(o, o.getId() + "-" + i); return; } catch (Exception e) {} }
          fresh   | 0 | on a path that nothing repeats    | void pay(Order o) { send(o, "k" + UUID.randomUUID()); }
          fresh   | 1 | new on each repeat                | void a(Order o) { send(o, "k" + System.nanoTime()); } @Retry void b(Order o) { send(o, "k" + UUID.randomUUID()); }
          stable  | 1 | made once for all attempts        | void pay(Order o) { again(o, "k" + UUID.randomUUID()); } @Retry void again(Order o, String k) { send(o, k); }
          stable  | 1 | made once for all attempts        | void pay(Order o) { again(o, "k" + UUID.randomUUID()); } void again(Order o, String k) { try { send(o, k); } catch (Exception e) { again(o, k); } }
          stable  | 1 | from `o.id`                       | @Retry void pay(Order o) { send(o, "order-" + o.getId()); }
          stable  | 1 | `load().key`                      | @Retry void pay(Order o) { send(o, orders.load(o).getKey()); }
          unknown | 1 | `issue()`, whose code cannot      | @Retry void pay(Order o) { send(o, keys.issue(o)); }
          unknown | 1 | `given`, which is set by code     | @Retry void pay(Order o, String given) { send(o, given); }
          shared  | 0 | different payments                | void pay(Order o) { send(o, "always"); }
          """)
  void saysWhereTheKeyComesFrom(String key, int repeats, String reason, String callers)
      throws IOException {
    Workspace project = new Workspace(folder);
    project.write("Pay.java", PROGRAM.formatted(callers));

    JsonArray writes = project.run("audit --format json").json().getAsJsonArray("paymentWrites");

    assertThat(writes).hasSize(1);
    JsonObject write = writes.get(0).getAsJsonObject();
    assertThat(write.get("reason").getAsString()).contains(reason);
    assertThat(write.get("key").getAsString()).isEqualTo(key);
    assertThat(write.getAsJsonArray("repeatedBy")).hasSize(repeats);
  }

  @ParameterizedTest
  @CsvSource({"@Transactional, ''", "'', the write at Pay.java:9"})
  void namesAClaimOnlyIfItHoldsForTheEndpoint(String annotation, String claim) throws IOException {
    String callers =
        """
        org.springframework.jdbc.core.JdbcTemplate jdbc;
        @PostMapping %s public void pay(Order o) { claimed(o); }

        private void claimed(Order o) {
          if (jdbc.update("UPDATE bills SET state = 'SENT' WHERE id = ? AND state = 'DUE'", o.getId()) == 1) {
            send(o, o.getId());
          }
        }
        """;
    Workspace project = new Workspace(folder);
    project.write("Pay.java", PROGRAM.formatted(callers.formatted(annotation)));

    JsonArray writes = project.run("audit --format json").json().getAsJsonArray("paymentWrites");

    assertThat(writes.get(0).getAsJsonObject().get("claim").getAsString()).isEqualTo(claim);
  }
}
