package dev.idemlint.samples.helidon.schedule;

import com.stripe.StripeClient;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.stub.StripeStub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One copy of the application, in a process of its own. */
final class Replica {
  private Replica() {}

  static Process start(Class<?> job, StripeStub stripe, Database database) throws IOException {
    Path log = Files.createTempFile(Path.of("target"), "replica", ".log");
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djavax.sql.DataSource.shop.jdbcUrl=" + database.url(),
            "-classpath",
            System.getProperty("java.class.path"),
            Replica.class.getName(),
            job.getName(),
            String.valueOf(stripe.port()))
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }

  public static void main(String[] args) throws Exception {
    Class<?> job = Class.forName(args[0]);
    StripeClient stripe = StripeStub.clientFor(Integer.parseInt(args[1]));
    new Thread(() -> Application.start(stripe, job, Renewals.class, Claims.class)).start();
    // Standard input ends when the tests' process does, so no replica outlives it.
    System.in.readAllBytes();
    Runtime.getRuntime().halt(0);
  }
}
