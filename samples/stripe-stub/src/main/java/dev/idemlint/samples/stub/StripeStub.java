package dev.idemlint.samples.stub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.stripe.StripeClient;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stripe's charges and full refunds on a loopback port, with a ledger and faults on demand. */
public final class StripeStub implements AutoCloseable {
  private final Account account = new Account();
  private final ExecutorService requests = Executors.newCachedThreadPool();
  private final HttpServer server;

  public StripeStub() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(requests);
    server.start();
  }

  /** The real SDK, pointed at the stub on this port. It does no retries of its own. */
  public static StripeClient clientFor(int port) {
    return StripeClient.builder().setApiKey("sk_test_stub").setApiBase(url(port)).build();
  }

  public StripeClient client() {
    return clientFor(port());
  }

  public int port() {
    return server.getAddress().getPort();
  }

  public String url() {
    return url(port());
  }

  private static String url(int port) {
    return "http://localhost:" + port;
  }

  public Ledger ledger() {
    return account.ledger();
  }

  /** The next request is carried out, and the connection breaks during its response. */
  public void loseNextResponse() {
    account.loseNextResponse();
  }

  /** Charges are made, but stay in flight until {@link #releaseResponses}. */
  public void holdResponses() {
    holdResponsesUntil(Integer.MAX_VALUE);
  }

  /** Charges are made, but stay in flight until the ledger has this many requests. */
  public void holdResponsesUntil(int requests) {
    account.holdResponsesUntil(requests);
  }

  /** Returns once no charge is in flight. */
  public void releaseResponses() throws InterruptedException {
    account.releaseResponses();
  }

  /** What Stripe may do to a key after 24 hours. */
  public void forgetKeys() {
    account.forgetKeys();
  }

  @Override
  public void close() {
    requests.shutdownNow();
    server.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    var request = FormRequest.parse(exchange.getRequestHeaders().getFirst("Idempotency-Key"), form);
    String route = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
    if (route.equals("POST /v1/refunds") && !request.hasAmount()) {
      answer(exchange, account.refund(request), "refund");
    } else if (!route.equals("POST /v1/charges")) {
      send(exchange, Response.UNKNOWN_URL);
    } else if (!request.hasAmount()) {
      send(exchange, Response.INVALID_AMOUNT);
    } else {
      charge(exchange, request);
    }
  }

  private void charge(HttpExchange exchange, FormRequest request) throws IOException {
    try {
      answer(exchange, account.process(request), "charge");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The stub was closed");
    }
  }

  private static void answer(HttpExchange exchange, Ledger.Entry entry, String kind)
      throws IOException {
    Response response = Response.to(entry, kind);
    if (entry.responseLost()) {
      // Were the connection closed before the status line, the JDK would quietly resend the POST.
      sendHeaders(exchange, response);
      exchange.getResponseBody().flush();
      throw new IOException("Makes the server drop the connection");
    }
    if (entry.outcome() == Outcome.REPLAYED) {
      exchange.getResponseHeaders().set("Idempotent-Replayed", "true");
    }
    send(exchange, response);
  }

  private static void send(HttpExchange exchange, Response response) throws IOException {
    try (exchange) {
      sendHeaders(exchange, response);
      exchange.getResponseBody().write(response.body().getBytes(UTF_8));
    }
  }

  private static void sendHeaders(HttpExchange exchange, Response response) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    // Chunked, so that a client can tell a body that was cut off from a complete one.
    exchange.sendResponseHeaders(response.status(), 0);
  }
}
