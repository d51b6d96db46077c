package dev.idemlint.samples.stub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A bank on a loopback port, which pays once for each reference. Its first answer is a 504. */
public final class BankStub implements AutoCloseable {
  private final Set<String> references = ConcurrentHashMap.newKeySet();
  private final AtomicInteger requests = new AtomicInteger();
  private final HttpServer server;

  public BankStub() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/payouts", this::payOut);
    server.start();
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  public int requests() {
    return requests.get();
  }

  public int payouts() {
    return references.size();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void payOut(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      references.add(JsonParser.parseString(body).getAsJsonObject().get("reference").getAsString());
      exchange.sendResponseHeaders(requests.incrementAndGet() == 1 ? 504 : 204, -1);
    }
  }
}
