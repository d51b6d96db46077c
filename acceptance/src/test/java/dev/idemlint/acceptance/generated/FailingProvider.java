package dev.idemlint.acceptance.generated;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.net.ApiRequest;
import com.stripe.net.RequestOptions;
import com.stripe.net.StripeResponseGetter;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.ProxySelector;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** Stands in for the network: it charges once for each key, and loses every answer. */
final class FailingProvider extends HttpClient {
  static final String LOST = "the answer was lost";
  static final String DECLINED = "the card was declined";

  private final List<Optional<String>> charges = new ArrayList<>();
  private final List<Optional<String>> declined = new ArrayList<>();
  private final boolean declines;
  private final Runnable onCharge;

  /** If it declines, it does so to the first request of Stripe's SDK, and to that key's repeats. */
  FailingProvider(boolean declines, Runnable onCharge) {
    this.declines = declines;
    this.onCharge = onCharge;
  }

  /** The key of each charge that was made. */
  List<Optional<String>> charges() {
    return charges;
  }

  /** The same provider for Stripe's SDK. */
  StripeResponseGetter asStripe() {
    return (StripeResponseGetter)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {StripeResponseGetter.class},
            (proxy, method, arguments) -> {
              RequestOptions options = ((ApiRequest) arguments[0]).getOptions();
              Optional<String> key = Optional.ofNullable(options.getIdempotencyKey());
              letTimePass();
              if (declines && (declined.isEmpty() || (key.isPresent() && declined.contains(key)))) {
                declined.add(key);
                throw new CardException(DECLINED, null, null, null, null, null, 402, null);
              }
              charge(key);
              throw new ApiConnectionException(LOST);
            });
  }

  private void charge(Optional<String> key) {
    if (key.isEmpty() || !charges.contains(key)) {
      charges.add(key);
      onCharge.run();
    }
  }

  /** A request takes time, so that a key from the clock differs on the next attempt. */
  private static void letTimePass() {
    long now = System.currentTimeMillis();
    while (System.currentTimeMillis() == now) {
      Thread.onSpinWait();
    }
  }

  @Override
  public <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler) {
    return sendAsync(request, handler).join();
  }

  @Override
  public <T> CompletableFuture<HttpResponse<T>> sendAsync(
      HttpRequest request, HttpResponse.BodyHandler<T> handler) {
    letTimePass();
    charge(request.headers().firstValue("Idempotency-Key"));
    return CompletableFuture.failedFuture(new IOException(LOST));
  }

  @Override
  public <T> CompletableFuture<HttpResponse<T>> sendAsync(
      HttpRequest request,
      HttpResponse.BodyHandler<T> handler,
      HttpResponse.PushPromiseHandler<T> pushes) {
    return sendAsync(request, handler);
  }

  @Override
  public Optional<CookieHandler> cookieHandler() {
    return Optional.empty();
  }

  @Override
  public Optional<Duration> connectTimeout() {
    return Optional.empty();
  }

  @Override
  public Redirect followRedirects() {
    return Redirect.NEVER;
  }

  @Override
  public Optional<ProxySelector> proxy() {
    return Optional.empty();
  }

  @Override
  public SSLContext sslContext() {
    throw new UnsupportedOperationException();
  }

  @Override
  public SSLParameters sslParameters() {
    return new SSLParameters();
  }

  @Override
  public Optional<Authenticator> authenticator() {
    return Optional.empty();
  }

  @Override
  public Version version() {
    return Version.HTTP_1_1;
  }

  @Override
  public Optional<Executor> executor() {
    return Optional.empty();
  }
}
