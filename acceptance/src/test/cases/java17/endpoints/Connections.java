package endpoints;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import org.eclipse.microprofile.faulttolerance.Retry;

/** A URLConnection's body is what is written to its stream, and it sends only once. */
class Connections {
  private static final String CHARGES = "https://api.stripe.com/v1/charges";

  @Retry
  void known(String form) throws IOException {
    HttpURLConnection connection = open(CHARGES);
    try (OutputStream body = connection.getOutputStream()) {
      body.write(form.getBytes(StandardCharsets.UTF_8));
    }
    connection.getResponseCode(); // expect: MissingIdempotencyKey
  }

  @Retry
  void inferred(long cents) throws IOException {
    HttpURLConnection connection = open("https://bank.example/refunds");
    try (var body = new BufferedWriter(new OutputStreamWriter(connection.getOutputStream()))) {
      body.write("amount=" + cents);
    }
    connection.getResponseCode(); // expect: SuspectedDoublePayment
  }

  @Retry
  void inferredWithReference(String refundId, long cents) throws IOException {
    HttpURLConnection connection = open("https://bank.example/refunds");
    try (var body = new BufferedWriter(new OutputStreamWriter(connection.getOutputStream()))) {
      body.write("refund_id=" + refundId + "&amount=" + cents);
    }
    connection.getResponseCode();
  }

  int readsTheStatusAfterAFailure(String form) throws IOException {
    HttpURLConnection connection = open(CHARGES);
    connection.getOutputStream().write(form.getBytes(StandardCharsets.UTF_8));
    try {
      return connection.getInputStream().read();
    } catch (IOException e) {
      return connection.getResponseCode();
    }
  }

  private static HttpURLConnection open(String url) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) new URL(url).openConnection();
    connection.setDoOutput(true);
    return connection;
  }
}
